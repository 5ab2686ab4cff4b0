# shellcheck shell=bash disable=SC2154
debian time
# shellcheck source=/dev/null
. "$here/tools/helm.sh"
# shellcheck source=/dev/null
. "$here/tools/traffic.sh"
[ -x "$LAB_TOOLS/ts-node/node_modules/.bin/ts-node" ] ||
  npm install --prefix "$LAB_TOOLS/ts-node" --no-audit --no-fund --loglevel=error ts-node@10.9 typescript@5.9
