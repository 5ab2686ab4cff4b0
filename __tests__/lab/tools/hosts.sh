# shellcheck shell=bash
# What host.ts needs. A group that boots hosts sources this from its own list.
debian systemd dbus
