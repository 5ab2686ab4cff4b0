# shellcheck shell=bash disable=SC2154
# shellcheck source=/dev/null
. "$here/tools/traffic.sh"
conda "$LAB_TOOLS/prometheus" prometheus
