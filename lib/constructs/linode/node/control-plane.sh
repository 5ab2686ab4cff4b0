# shellcheck shell=bash
MANIFESTS=/etc/kubernetes/manifests

# One machine may start the cluster, for a few hours, and only if there is none. Any other would split it in two.
should_found() {
  local misses=0 status
  [ -n "$FOUND_UNTIL" ] && (($(date +%s) < $(date --date "$FOUND_UNTIL" +%s))) || return 1
  while ((misses < 5)); do
    request /livez --output /dev/null && status=0 || status=$?
    case $status in
      # A server with our certificate answered, well or not.
      0 | 22) return 1 ;;
      # The NodeBalancer's firewall does not know this machine yet, so silence proves nothing.
      28) misses=0 ;;
      *) misses=$((misses + 1)) ;;
    esac
    sleep 2
  done
}

found_cluster() {
  prepare init
  [ ! -s /etc/evenkeel/restore.json ] || restore_snapshot
  kubeadm init --config "$STATE/kubeadm.yaml" --skip-token-print --ignore-preflight-errors DirAvailable--var-lib-etcd
  [ ! -s /etc/evenkeel/restore.json ] || s3 restore.key --request DELETE || true
}

follow_control_plane_orders() {
  local uid
  uid=$(jq -r .metadata.uid <<<"$1")
  if [ "$(jq -r .data.retire <<<"$2")" = "$uid" ]; then
    # An API server whose etcd member is gone still passes the NodeBalancer's check, so it stops first.
    touch "$STATE/retired"
    rm -f "$MANIFESTS"/kube-{apiserver,controller-manager,scheduler}.yaml
    [ -z "$(ss -Hlt 'sport = 6443')" ] || return 0
    # It would hold its watches open for another minute.
    pkill -9 kube-apiserver || true
    systemctl disable --now kubelet
    [ -z "$(ss -Ht state established 'sport = 6443')" ] || return 0
    annotate evenkeel/stopped ended
  elif [ "$(jq -r .data.upgradeAddons <<<"$2")" = "$uid" ] &&
    [ "$(jq -r '.metadata.annotations["evenkeel/addons"]' <<<"$1")" != "$VERSION" ]; then
    printf '%s\n' 'apiVersion: kubeadm.k8s.io/v1beta4' 'kind: UpgradeConfiguration' "apply: {kubernetesVersion: v$VERSION}" >"$STATE/upgrade.yaml"
    # These phases of kubeadm upgrade change the cluster. The others change a machine, and ours are new.
    kubeadm upgrade apply phase upload-config all --config "$STATE/upgrade.yaml"
    kubeadm upgrade apply phase bootstrap-token --config "$STATE/upgrade.yaml"
    kubeadm upgrade apply phase addon all --config "$STATE/upgrade.yaml"
    # kubeadm also succeeds when it has skipped them.
    [[ $(kubectl -n kube-system get daemonset kube-proxy -o 'jsonpath={..image}') == *":v$VERSION" ]] || exit 1
    annotate evenkeel/addons "$VERSION"
  fi
}

# claim TASK SECONDS succeeds on one node at most in that time.
claim() {
  local held
  held=$(kubectl -n kube-system get configmap evenkeel-nodes -o json)
  (($(jq -r --arg key "$1Until" '.data[$key] // 0' <<<"$held") < $(date +%s))) || exit 0
  jq --arg key "$1Until" --arg until $(($(date +%s) + $2)) '.data[$key] = $until' <<<"$held" | kubectl replace -f -
}

renew_certificates() {
  if ! openssl x509 -in "$PKI/apiserver.crt" -noout -checkend $((90 * 86400)) >/dev/null; then
    claim renew 900
    touch "$STATE/renewing"
  fi
  [ -e "$STATE/renewing" ] || return 0
  kubeadm certs renew all
  # A changed manifest restarts its pod. etcd reads its certificates anew for each connection.
  for component in kube-{apiserver,controller-manager,scheduler}; do
    kubectl annotate --local --overwrite -f "$MANIFESTS/$component.yaml" -o yaml "evenkeel/renewed=$(date +%s)" >"$STATE/manifest"
    install -m 600 "$STATE/manifest" "$MANIFESTS/.next"
    mv "$MANIFESTS/.next" "$MANIFESTS/$component.yaml"
  done
  rm "$STATE/renewing"
}
