# shellcheck shell=bash
# The provider embeds Helm 3.18. The program installs the releases that are then adopted, and renders charts.
conda "$LAB_TOOLS" kubernetes-helm=3.18.5
# shellcheck source=/dev/null
. "$here/tools/cdktf.sh"
