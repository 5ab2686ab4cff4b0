#!/usr/bin/env bash
# Rewrites lib/kubernetes/schema/ from the OpenAPI document of the lab's API server. It needs only loopback:
#
#   bash __tests__/lab/lab.sh sealed bash scripts/kubernetes-schema.sh
set -euo pipefail
cd "$(dirname "$0")/.."

at=$LAB_DIR
openssl genrsa -out "$at/key" 2048
echo 'token,admin,1,system:masters' >"$at/tokens"
etcd --data-dir="$at/etcd" &>"$at/log/etcd" &
kube-apiserver --etcd-servers=http://127.0.0.1:2379 --cert-dir="$at" --token-auth-file="$at/tokens" \
  --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --endpoint-reconciler-type=none --service-account-issuer=lab \
  --service-account-key-file="$at/key" --service-account-signing-key-file="$at/key" &>"$at/log/api" &

get() {
  kubectl --server=https://127.0.0.1:6443 --certificate-authority="$at/apiserver.crt" --token=token --cache-dir="$at" \
    get --raw "$1"
}
for _ in {1..60}; do
  get /readyz &>/dev/null && break
  sleep 1
done
get /openapi/v2 | node scripts/kubernetes-schema.js
