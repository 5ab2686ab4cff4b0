# shellcheck shell=bash
conda "$LAB_TOOLS/servers" go-nocgo=1.24 openjdk=21 uvicorn nginx
