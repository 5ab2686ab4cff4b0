# shellcheck shell=bash disable=SC2154
# shellcheck source=/dev/null
. "$here/tools/cdktf.sh"
# shellcheck source=/dev/null
. "$here/tools/traffic.sh"
