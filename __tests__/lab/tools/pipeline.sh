# shellcheck shell=bash disable=SC2154
debian gnupg jq shellcheck
conda "$LAB_TOOLS/actionlint" actionlint
# It carries the schema of GitLab's pipelines.
conda "$LAB_TOOLS/check-jsonschema" check-jsonschema
conda "$LAB_TOOLS/more-providers" terraform-provider-{kubernetes=3.1.0,docker=4.2.0}
# shellcheck source=/dev/null
. "$here/tools/moto.sh"
