# shellcheck shell=bash
# shellcheck source=/dev/null
. "$(dirname "${BASH_SOURCE[0]}")/moto.sh"
conda "$LAB_TOOLS/kubernetes-1.33.4" kubernetes-{server,node}=1.33.4
# shellcheck source=/dev/null
. "$here/tools/cdktf.sh"
# shellcheck source=/dev/null
. "$here/tools/traffic.sh"
