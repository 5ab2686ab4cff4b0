# shellcheck shell=bash
# The proxy's HAProxy, and Traefik. HAProxy is unpacked, since installing it would start it when this machine next boots.
if [ ! -d "$LAB_TOOLS/haproxy" ]; then
  apt-get update -qq
  (
    cd "$(mktemp -d)" || exit
    apt-get download -qq haproxy liblua5.3-0 libopentracing-c-wrapper0 libopentracing1
    for package in *.deb; do dpkg-deb -x "$package" unpacked; done
    mv unpacked "$LAB_TOOLS/haproxy"
    rm -r "$PWD"
  )
fi
conda "$LAB_TOOLS/traefik" traefik=3.7.1
