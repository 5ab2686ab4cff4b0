# shellcheck shell=bash
# moto, the AWS stand-in. A group that needs it sources this file from its own list.
conda "$LAB_TOOLS/moto" python=3.12 moto=5.1.22 flask flask-cors
