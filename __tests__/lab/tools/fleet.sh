# shellcheck shell=bash
# shellcheck source=/dev/null
. "$here/tools/hosts.sh"
debian openssh-client
# Unpacked, not installed: installing these would start them when this machine next boots.
if [ ! -d "$LAB_TOOLS/docker-host" ]; then
  apt-get update -qq
  (
    cd "$(mktemp -d)" || exit
    apt-get download -qq docker.io docker-registry tini openssh-server libwrap0 haproxy liblua5.3-0 libopentracing-c-wrapper0 libopentracing1
    for package in *.deb; do dpkg-deb -x "$package" unpacked; done
    mv unpacked "$LAB_TOOLS/docker-host"
    rm -r "$PWD"
  )
fi
conda "$LAB_TOOLS/docker-provider" terraform-provider-docker=4.2.0
# shellcheck source=/dev/null
. "$here/tools/cdktf.sh"
