#!/usr/bin/env bash
# A kubelet writes these settings when it starts, and no namespace confines them: one makes the machine reboot on any
# kernel fault. This covers each with a file of the node's own. usage: own-kernel-settings.sh FOLDER PROC
set -eu
at=$1 proc=$2

for setting in vm/{overcommit_memory,panic_on_oom} kernel/{panic,panic_on_oops} kernel/keys/root_max{keys,bytes}; do
  cat "$proc/sys/$setting" >"$at/${setting##*/}"
  mount --bind "$at/${setting##*/}" "$proc/sys/$setting"
done
