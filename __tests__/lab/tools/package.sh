# shellcheck shell=bash disable=SC2154
# Installs the package as users would. It needs the registry, so it happens before the lab is sealed.
consumers=$LAB_TOOLS/consumers
rm -rf "$consumers"
# Packing builds dist/ anew, and a lab may be using it. So a copy is packed.
mkdir -p "$consumers/source"
tar -C "$here/../.." -c --exclude=./{.git,dist,node_modules} . | tar -C "$consumers/source" -x
ln -s "$(realpath "$here/../../node_modules")" "$consumers/source"
tarball=$consumers/$(cd "$consumers/source" && npm pack --silent --pack-destination "$consumers")

# consumer NAME PACKAGE...
consumer() {
  mkdir "$consumers/$1"
  (cd "$consumers/$1" && echo '{}' >package.json && npm install --prefer-offline --no-audit --no-fund --loglevel=error "${@:2}")
}
consumer packed "$tarball" @types/node@20
if [ -n "${EVENKEEL_FULL_SUITE:-}" ]; then
  git clone -q --bare "$here/../.." "$consumers/repository.git"
  consumer git "git+file://$consumers/repository.git#$(git -C "$here" rev-parse HEAD)" @types/node@20 &
  consumer cdktn --legacy-peer-deps "$tarball" cdktf@npm:cdktn@0.24.0 constructs@~10.7 @cdktf/provider-{kubernetes,helm}@12 @types/node@20
  wait $!
fi
