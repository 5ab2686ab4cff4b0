# shellcheck shell=bash disable=SC2154
# The upgrade runs eight hosts at once, so it has a lab to itself.
# shellcheck source=/dev/null
. "$here/tools/linode.sh"
