# shellcheck shell=bash
# shellcheck source=/dev/null
. "$here/tools/hosts.sh"
debian etcd-client nftables shellcheck curl jq openssl procps
# cloud-init is unpacked, not installed: installing it would make it run when this machine next boots.
debian python3-{configobj,jinja2,jsonpatch,jsonschema,netifaces,oauthlib,requests,serial,yaml}
if [ ! -d "$LAB_TOOLS/cloud-init" ]; then
  (cd "$(mktemp -d)" && apt-get download -qq cloud-init && dpkg-deb -x cloud-init_*.deb "$LAB_TOOLS/cloud-init" && rm -r "$PWD")
fi
conda "$LAB_TOOLS/coredns" coredns=1.8.4
conda "$LAB_TOOLS/kubernetes-1.33.4" kubernetes-{server,node}=1.33.4
# shellcheck source=/dev/null
. "$here/tools/moto.sh"
conda "$LAB_TOOLS" kubernetes-helm=3.18.5
# shellcheck source=/dev/null
. "$here/tools/cdktf.sh"
