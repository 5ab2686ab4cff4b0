# shellcheck shell=bash
annotate() {
  as_node "/api/v1/nodes/$HOSTNAME" --output /dev/null --request PATCH \
    --header 'Content-Type: application/merge-patch+json' --data "{\"metadata\":{\"annotations\":{\"$1\":\"$2\"}}}"
}

# Does what the ConfigMap evenkeel-nodes asks of this node. It stands in for SSH.
follow_orders() {
  local node orders keys
  if ! node=$(as_node "/api/v1/nodes/$HOSTNAME"); then
    # The cluster has forgotten this node, and an apply wants it back. A kubelet registers only when it starts.
    admitted || return 0
    if [ "$ROLE" = worker ]; then systemctl restart kubelet; elif [ -e "$STATE/retired" ]; then rm "$STATE"/{joined,retired}; fi
    return 0
  fi
  orders=$(as_node "$SYSTEM/configmaps/evenkeel-nodes") || return 0
  if keys=$(jq -er .data.sshKeys <<<"$orders") && [ "$keys" != "$(cat /root/.ssh/authorized_keys)" ]; then
    echo "$keys" >/root/.ssh/authorized_keys
  fi
  [ "$ROLE" = worker ] || follow_control_plane_orders "$node" "$orders"
}

# cloud-init calls this, once.
start() {
  chmod -R go= /etc/evenkeel /root/.ssh
  service evenkeel-node "$0 run"
  systemctl enable --now --no-block evenkeel-node
}

# Each part is a process of its own, so that a failure ends that part alone and `set -e` holds inside it.
run() {
  for (( ; ; )); do
    [ -e "$STATE/installed" ] || { "$0" install_node && touch "$STATE/installed"; } || exit
    if [ ! -e "$STATE/joined" ]; then
      if [ "$ROLE" = control-plane ] && should_found; then "$0" found_cluster; else "$0" join_cluster; fi
      touch "$STATE/joined"
    fi
    "$0" follow_orders || true
    if [ "$ROLE" = control-plane ] && [ ! -e "$STATE/retired" ] && ((SECONDS >= ${next:-0})); then
      next=$((SECONDS + 30))
      flock --nonblock "$STATE/renew.lock" "$0" renew_certificates &
      flock --nonblock "$STATE/backup.lock" "$0" back_up &
    fi
    sleep 5
  done
}
