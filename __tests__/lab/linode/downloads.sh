#!/usr/bin/env bash
# Stands in, by the name that it is called with, for what a node would download or ask of its own kernel.
set -eu
# shellcheck source=/dev/null
. /etc/lab.env

# As the packages would, and with what they need to run inside a container on a shared disk.
install_packages() {
  local version bin=$LAB_TOOLS/bin units=/etc/systemd/system
  version=$(grep -oP 'kubelet=\K[\d.]+' <<<"$*")
  [ ! -d "$LAB_TOOLS/kubernetes-$version" ] || bin=$LAB_TOOLS/kubernetes-$version/bin
  [ "$("$bin/kubeadm" version -o short)" = "v$version" ] || { echo "E: Version '$version-*' for 'kubelet' was not found" >&2 && exit 100; }
  ln -sf "$bin"/kube{adm,let} "$LAB_TOOLS/bin/kubectl" /usr/bin/
  mkdir -p /opt/cni /etc/cni/net.d $units/containerd.service.d
  ln -sfn /usr/lib/cni /opt/cni/bin
  cat >$units/kubelet.service <<'END'
[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=/usr/bin/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf --config=/var/lib/kubelet/config.yaml $KUBELET_KUBEADM_ARGS --eviction-hard=nodefs.available<1 --image-gc-high-threshold=100
Restart=always
RestartSec=2
[Install]
WantedBy=multi-user.target
END
  ctr oci spec | jq --arg at "$LAB_TOOLS" 'del(.process.rlimits) | .mounts += [{destination: $at, source: $at, type: "bind", options: ["bind", "ro"]}]' >/etc/lab-spec.json
  cat >$units/containerd.service.d/lab.conf <<END
[Service]
ExecStartPre=
ExecStartPre=sed -i "/^sandbox_image/a restrict_oom_score_adj = true\\\\ndisable_apparmor = true" /etc/containerd/config.toml
ExecStartPre=sed -i '/^runtime_type/a base_runtime_spec = "/etc/lab-spec.json"' /etc/containerd/config.toml
ExecStartPost=sh -ec 'for image in $LAB_IMAGES/*.tar; do ctr -n k8s.io images import \$\$image; done'
TimeoutStartSec=300
END
  # In place of Calico: pods are routed by the lab, and leave the pod network under their node's address.
  cat >/etc/cni/net.d/lab.conflist <<END
{"cniVersion":"0.4.0","name":"lab","plugins":[{"type":"ptp","ipam":{"type":"host-local","subnet":"$LAB_PODS","routes":[{"dst":"0.0.0.0/0"}]}}]}
END
  iptables -t nat -A POSTROUTING -s "$LAB_PODS" ! -d 10.244.0.0/16 -j MASQUERADE
}

case ${0##*/} in
  apt-get) [ "$1" != install ] || install_packages "$@" ;;
  curl) [[ $* == */Release.key ]] || exec /usr/bin/curl "$@" ;;
  apt-mark | modprobe | swapoff) ;;
esac
