# shellcheck shell=bash
# The cdktf command is large, and builds a native module, so it is kept out of the project's own dependencies.
[ -x "$LAB_TOOLS/cdktf/node_modules/.bin/cdktf" ] ||
  npm install --prefix "$LAB_TOOLS/cdktf" --no-audit --no-fund --loglevel=error cdktf-cli@0.21.0
