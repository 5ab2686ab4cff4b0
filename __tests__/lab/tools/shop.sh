# shellcheck shell=bash
conda "$LAB_TOOLS/postgres" postgresql=17
conda "$LAB_TOOLS/coredns" coredns=1.8.4
conda "$LAB_TOOLS/traefik" traefik=3.7.1
# shellcheck source=/dev/null disable=SC2154
. "$here/tools/package.sh"
