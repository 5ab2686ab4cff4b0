# shellcheck shell=bash
# A download is installed only if it has the pinned sum. One that is not pinned must have the sum published beside it.
download_programs() {
  local name url sum file=$STATE/download get=(curl --fail --silent --show-error --location --speed-time 60)
  mkdir -p /opt/cni/bin
  while read -r name url sum; do
    "${get[@]}" --output "$file" "$url"
    [ -n "$sum" ] || sum=$("${get[@]}" "$url.sha256")
    sha256sum --check <<<"$sum  $file" || { echo "$url does not have the sum $sum." && exit 1; }
    case $name in
      containerd) tar -xzf "$file" -C /usr/local ;;
      cni) tar -xzf "$file" -C /opt/cni/bin ;;
      *) install "$file" "/usr/local/bin/$name" ;;
    esac
  done </etc/evenkeel/downloads
  rm "$file"
}

install_node() {
  local label
  # The cloud controller finds a machine by the node's name.
  label=$(cloud-init query ds.meta_data.label)
  hostname "$label"
  echo "$label" >/etc/hostname
  grep -qw "$label" /etc/hosts || echo "127.0.1.1 $label" >>/etc/hosts

  swapoff --all
  sed -i '/\sswap\s/d' /etc/fstab
  printf '%s\n' overlay br_netfilter >/etc/modules-load.d/kubernetes.conf
  modprobe --all overlay br_netfilter
  printf '%s = 1\n' net.ipv4.ip_forward net.bridge.bridge-nf-call-iptables >/etc/sysctl.d/90-kubernetes.conf
  sysctl --quiet --load /etc/sysctl.d/90-kubernetes.conf

  # The user data holds keys, and the metadata service gives it to whoever asks. No pod starts before this is loaded.
  cat >/etc/evenkeel/metadata.nft <<END
table inet evenkeel
delete table inet evenkeel
table inet evenkeel {
set metadata { type ipv4_addr; elements = { 169.254.169.254 }; }
set metadata6 { type ipv6_addr; elements = { fd00:a9fe:a9fe::1, fe80::a9fe:a9fe }; }
chain guard { ip daddr @metadata reject; ip6 daddr @metadata6 reject; }
chain pods { type filter hook forward priority -10; jump guard; }
chain host { type filter hook output priority -10; jump guard; }
}
END

  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install -y -o DPkg::Lock::Timeout=600 conntrack iptables jq nftables unattended-upgrades
  printf 'APT::Periodic::%s "%s";\n' Update-Package-Lists 1 Unattended-Upgrade "$OS_UPDATES" >/etc/apt/apt.conf.d/52evenkeel

  download_programs
  mkdir -p /etc/{containerd,kubernetes/manifests,systemd/system/kubelet.service.d}
  cat >/etc/containerd/config.toml <<END
version = 2
[plugins."io.containerd.grpc.v1.cri"]
sandbox_image = "$(image_of pause)"
[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
runtime_type = "io.containerd.runc.v2"
options.SystemdCgroup = true
END
  service containerd /usr/local/bin/containerd Type=notify Delegate=yes KillMode=process OOMScoreAdjust=-999 \
    LimitNOFILE=1048576 TasksMax=infinity
  # kubeadm writes the files that the kubelet reads. cloud-init must have read the metadata before it is blocked.
  service kubelet "/usr/local/bin/kubelet --config=/var/lib/kubelet/config.yaml --kubeconfig=/etc/kubernetes/kubelet.conf \
    --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf \$KUBELET_KUBEADM_ARGS \$KUBELET_EXTRA_ARGS" \
    EnvironmentFile=-/{var/lib/kubelet/kubeadm-flags.env,etc/default/kubelet} \
    'ExecStartPre=/usr/sbin/nft -f /etc/evenkeel/metadata.nft' '[Unit]' After=cloud-init{,-network}.service
  systemctl enable containerd
  systemctl restart containerd
  bash -e /etc/evenkeel/setup.sh
}

# Leaves the machine as it was before any attempt to join, and fills in what only the machine knows.
prepare() {
  local address
  address=$(own_address)
  [ ! -e "$STATE/tried" ] || kubeadm reset --force
  touch "$STATE/tried"
  systemctl enable kubelet
  mkdir -p "$PKI"
  [ "$ROLE" = worker ] || cp -r /etc/evenkeel/pki/. "$PKI"
  (umask 077 && sed "s/NODE_ADDRESS/$address/g; s/NODE_TOKEN/$TOKEN/g" "/etc/evenkeel/$1.yaml" >"$STATE/kubeadm.yaml")
}

join_cluster() {
  echo 'Waiting for an apply to admit this node.'
  until admitted; do sleep 2; done
  prepare join
  kubectl config --kubeconfig "$STATE/discovery.conf" set-cluster cluster \
    --server "https://$ENDPOINT" --certificate-authority /etc/evenkeel/pki/ca.crt --embed-certs
  kubectl config --kubeconfig "$STATE/discovery.conf" set-credentials node --token "$TOKEN"
  kubectl config --kubeconfig "$STATE/discovery.conf" set-context join --cluster cluster --user node
  kubectl config --kubeconfig "$STATE/discovery.conf" use-context join
  kubeadm join --config "$STATE/kubeadm.yaml"
}
