# shellcheck shell=bash
WORK=$STATE/snapshot

setting() {
  jq -er ".$1" <<<"$settings"
}

# s3 PATH CURL_ARGUMENT...
s3() {
  curl --fail --silent --show-error --max-time 600 --aws-sigv4 "aws:amz:$(setting region):s3" --config - \
    --header 'x-amz-content-sha256: UNSIGNED-PAYLOAD' "${@:2}" "$(setting url)/$1" <<<"user = \"$(setting credentials)\""
}

# in_image IMAGE COMMAND...
in_image() {
  ctr -n k8s.io run --rm --net-host --mount "type=bind,src=$WORK,dst=/work,options=rbind:rw" \
    --mount "type=bind,src=$PKI/etcd,dst=/pki,options=rbind:ro" "$1" "evenkeel-$$" "${@:2}"
}

# A snapshot holds every Secret, so no copy stays on the disk.
open_work() {
  umask 077
  rm -rf "$WORK"
  mkdir "$WORK"
  trap 'rm -rf "$WORK"' EXIT
}

back_up() {
  local last name
  settings=$(kubectl -n kube-system get secret evenkeel-backups --ignore-not-found -o 'jsonpath={.data.settings}' | base64 -d)
  [ -n "$settings" ] || return 0
  last=$(as_node "$SYSTEM/configmaps/evenkeel-nodes" | jq -r '.data.backedUpAt // 0')
  (($(date +%s) - last >= $(setting intervalMinutes) * 60)) || return 0
  claim backup $(($(setting intervalMinutes) < 15 ? $(setting intervalMinutes) * 60 : 900))
  open_work
  in_image "$(image_of etcd)" etcdctl --cacert /pki/ca.crt --cert /pki/healthcheck-client.crt \
    --key /pki/healthcheck-client.key --endpoints https://127.0.0.1:2379 snapshot save /work/snapshot.db
  setting certificate >"$WORK/recipient"
  tar -cz -C "$WORK" snapshot.db -C /etc/evenkeel pki |
    openssl cms -encrypt -binary -stream -aes-256-gcm -outform DER -out "$WORK/sealed" "$WORK/recipient"
  name=etcd-$(date -u +%Y%m%dT%H%M%SZ).cms
  s3 "$name" --upload-file "$WORK/sealed"
  kubectl -n kube-system patch configmap evenkeel-nodes -p "{\"data\":{\"backedUpAt\":\"$(date +%s)\"}}"
  # By count and only after a success, so that a cluster which has stopped making snapshots keeps its last ones.
  s3 '?prefix=etcd-' | grep -oP '(?<=<Key>)etcd-\d{8}T\d{6}Z\.cms(?=</Key>)' | sort | head -n "-$(setting keep)" |
    while read -r name; do s3 "$name" --request DELETE; done
}

restore_snapshot() {
  local image peer
  settings=$(cat /etc/evenkeel/restore.json)
  open_work
  s3 "$(setting snapshot)" --output "$WORK/sealed"
  # The restore command lends the backup key through the bucket, because user data can never be taken back.
  s3 restore.key --output "$WORK/key"
  setting password | openssl cms -decrypt -binary -inform DER -in "$WORK/sealed" -inkey "$WORK/key" -passin stdin -out "$WORK/archive"
  tar -xzf "$WORK/archive" -C "$WORK" snapshot.db
  # etcd's own image of the same release is the one that is sure to hold etcdutl. The registry has it from 3.5.23 and 3.6.5 on.
  image=$(image_of etcd | sed -E 's/:([0-9.]+).*/:v\1/; s/v3.5.2[12]$/v3.5.23/; s/v3.6.[0-4]$/v3.6.5/')
  ctr -n k8s.io images list --quiet | grep -x "$image" || ctr -n k8s.io images pull "$image"
  peer=https://$(own_address):2380
  # A revision beyond any that was handed out makes every client drop its cache.
  in_image "$image" etcdutl snapshot restore /work/snapshot.db --data-dir /work/data --name "$HOSTNAME" \
    --initial-cluster "$HOSTNAME=$peer" --initial-advertise-peer-urls "$peer" --bump-revision 1000000000 --mark-compacted
  rm -rf /var/lib/etcd
  mv "$WORK/data" /var/lib/etcd
  umask 022
}
