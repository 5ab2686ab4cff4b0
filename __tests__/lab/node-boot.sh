#!/usr/bin/env bash
# The first process of a lab node. usage: node-boot.sh NAME FOLDER BIN KUBECONFIG IMAGES KUBELET_FLAG...
set -eu
name=$1 at=$2 bin=$3 kubeconfig=$4 images=$5
shift 5

hostname "$name"
bash "${0%/*}/own-kernel-settings.sh" "$at" /proc
mount --make-rshared /
for folder in /var/lib/kubelet /var/log/containers /run/containerd /run/netns; do
  mkdir -p "$folder"
  mount -t tmpfs node "$folder"
done

# Pods stand for machines of their own, so a busy Terraform must not starve them.
if [ -e /sys/fs/cgroup/cpu/cpu.shares ]; then
  mkdir -p /sys/fs/cgroup/cpu/k8s.io
  echo 8192 >/sys/fs/cgroup/cpu/k8s.io/cpu.shares
fi

containerd --config "$at/containerd.toml" &
for image in $images; do
  until ctr --address "$at/containerd.sock" --namespace k8s.io images import "$image"; do sleep 0.2; done
done
"$bin/kube-proxy" --kubeconfig "$kubeconfig" --cluster-cidr 10.244.0.0/16 --conntrack-max-per-core 0 \
  --conntrack-tcp-timeout-established 0 --conntrack-tcp-timeout-close-wait 0 &
"$bin/kubelet" --config "$at/kubelet.json" --kubeconfig "$kubeconfig" "$@" &
wait
