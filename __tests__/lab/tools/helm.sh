# shellcheck shell=bash
# The provider embeds Helm 3.18. The program installs the releases that are then adopted, and renders charts.
conda "$LAB_TOOLS" kubernetes-helm=3.18.5
# An OCI registry. The package is only unpacked, because installing it would start a server on this machine.
[ -d "$LAB_TOOLS/registry" ] || (
  cd "$(mktemp -d)" && apt-get update -qq && apt-get download -qq docker-registry 2>/dev/null
  dpkg -x docker-registry_*.deb unpacked && mv unpacked "$LAB_TOOLS/registry"
)
# shellcheck source=/dev/null
. "$here/tools/cdktf.sh"
