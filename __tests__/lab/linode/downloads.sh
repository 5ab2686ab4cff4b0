#!/usr/bin/env bash
# Stands in, by the name that it is called with, for what a node would download or ask of its own kernel.
set -eu
# shellcheck source=/dev/null
. /etc/lab.env
units=/etc/systemd/system

# What containerd needs to run inside a container, and in place of Calico, a pod network that the lab routes.
adapt_host() {
  mkdir -p /etc/cni/net.d $units/containerd.service.d
  /usr/bin/ctr oci spec | jq --arg at "$LAB_TOOLS" 'del(.process.rlimits) | .mounts += [{destination: $at, source: $at, type: "bind", options: ["bind", "ro"]}]' >/etc/lab-spec.json
  ln -sf downloads /usr/local/lib/adapt-containerd
  cat >$units/containerd.service.d/lab.conf <<END
[Service]
ExecStartPre=
ExecStartPre=/usr/local/lib/adapt-containerd
ExecStartPost=sh -ec 'for image in $LAB_IMAGES/*.tar; do ctr -n k8s.io images import \$\$image; done'
TimeoutStartSec=300
END
  cat >/etc/cni/net.d/lab.conflist <<END
{"cniVersion":"0.4.0","name":"lab","plugins":[{"type":"ptp","ipam":{"type":"host-local","subnet":"$LAB_PODS","routes":[{"dst":"0.0.0.0/0"}]}}]}
END
  iptables -t nat -A POSTROUTING -s "$LAB_PODS" ! -d 10.244.0.0/16 -j MASQUERADE
}

adapt_containerd() {
  local config=/etc/containerd/config.toml
  ! grep -q base_runtime_spec $config || return 0
  sed -i -e '/^sandbox_image/a restrict_oom_score_adj = true\ndisable_apparmor = true' \
    -e '/^runtime_type/a base_runtime_spec = "/etc/lab-spec.json"' $config
  # Debian's build has another default than containerd's own.
  grep -q bin_dir $config || printf '%s\n' '[plugins."io.containerd.grpc.v1.cri".cni]' 'bin_dir = "/opt/cni/bin"' >>$config
}

# Machines made by the release e4359e3 install Kubernetes from packages.
install_kubernetes() {
  install "$LAB_DOWNLOADS/$1"/kube{adm,ctl,let} /usr/bin/
  mkdir -p /opt/cni
  ln -sfn /usr/lib/cni /opt/cni/bin
  cat >$units/kubelet.service <<'END'
[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=/usr/bin/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf --config=/var/lib/kubelet/config.yaml $KUBELET_KUBEADM_ARGS
Restart=always
RestartSec=2
[Install]
WantedBy=multi-user.target
END
}

case ${0##*/} in
  apt-get)
    [ "$1" != install ] || adapt_host
    [[ ! $* =~ kubelet=([0-9.]+) ]] || install_kubernetes "${BASH_REMATCH[1]}"
    ;;
  adapt-containerd) adapt_containerd ;;
  curl)
    url=${*: -1}
    case $url in
      */Release.key) ;;
      https://dl.k8s.io/* | https://github.com/*) exec /usr/bin/curl "${@:1:$#-1}" "file://$LAB_DOWNLOADS/${url#https://}" ;;
      *) exec /usr/bin/curl "$@" ;;
    esac
    ;;
  apt-mark | modprobe | swapoff) ;;
esac
