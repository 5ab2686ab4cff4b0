#!/usr/bin/env bash
# The files in this folder are joined into one program, /usr/local/sbin/evenkeel-node, which this one begins.
set -euo pipefail
export HOME=/root KUBECONFIG=/etc/kubernetes/admin.conf
STATE=/var/lib/evenkeel
PKI=/etc/kubernetes/pki
SYSTEM=/api/v1/namespaces/kube-system
# shellcheck source=/dev/null
. /etc/evenkeel/node.env
mkdir -p "$STATE"

request() {
  curl --silent --fail --max-time 10 --cacert /etc/evenkeel/pki/ca.crt "${@:2}" "https://$ENDPOINT$1"
}

as_node() {
  request "$@" --cert /var/lib/kubelet/pki/kubelet-client-current.pem
}

# The token is worthless until an apply creates it in the cluster, which is how a node learns that its turn has come.
admitted() {
  request "$SYSTEM/configmaps/kubeadm-config" --output /dev/null --header @- <<<"Authorization: Bearer $TOKEN"
}

own_address() {
  ip -json -4 address show to "$VPC_CIDR" | jq -er '[.[].addr_info[]?.local // empty][0]'
}

image_of() {
  kubeadm config images list --kubernetes-version "v$VERSION" | grep "/$1:"
}

# service NAME COMMAND SETTING... writes a systemd service that starts at each boot and restarts when it ends.
service() {
  printf '%s\n' '[Unit]' Wants=network-online.target After=network-online.target StartLimitIntervalSec=0 \
    '[Install]' WantedBy=multi-user.target '[Service]' "ExecStart=$2" Restart=always RestartSec=5 "${@:3}" \
    >"/etc/systemd/system/$1.service"
  systemctl daemon-reload
}
