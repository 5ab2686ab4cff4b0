# shellcheck shell=bash
# What every lab needs. A file named after a folder of __tests__/live adds what that group needs.
debian containerd runc containernetworking-plugins etcd-server busybox-static iproute2 iptables conntrack
conda "$LAB_TOOLS" terraform=1.15.5 opentofu=1.11.5 kubernetes-{server,node,client}=1.34.3 \
  terraform-provider-{kubernetes=2.38.0,kubectl=2.1.3,helm=3.1.1,aws=6.25.0,tls=4.1.0,random=3.7.2,external=2.4.0}
# conda-forge files this provider under HashiCorp's name.
if [ ! -d "$LAB_TOOLS/plugins/registry.terraform.io/alekc" ]; then
  mkdir "$LAB_TOOLS/plugins/registry.terraform.io/alekc"
  cp -al "$LAB_TOOLS"/plugins/registry.terraform.io/{hashicorp,alekc}/kubectl
fi
printf 'provider_installation {\n  filesystem_mirror { path = "%s" }\n}\n' "$LAB_TOOLS/plugins" >"$TF_CLI_CONFIG_FILE.new"
mv "$TF_CLI_CONFIG_FILE.new" "$TF_CLI_CONFIG_FILE"
# OpenTofu looks for the same providers under its own registry's name, and follows no link to a folder.
cp -alu "$LAB_TOOLS"/plugins/registry.{terraform.io/.,opentofu.org}
