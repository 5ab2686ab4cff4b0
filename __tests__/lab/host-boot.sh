#!/usr/bin/env bash
# Boots systemd over a copy of this machine's files that lives in memory. usage: host-boot.sh NAME FOLDER
set -eu
name=$1 at=$2

# systemd takes the control groups that it starts in for the roots of its own trees.
if [ $$ != 1 ]; then
  while IFS=: read -r _ controller path; do
    controller=${controller#name=}
    parent=/sys/fs/cgroup/${controller:-unified}${path%/}
    group=$parent/evenkeel-lab-${at##*/}
    mkdir "$group"
    echo "$group" >>"$at/cgroups"
    if [ "$controller" = cpuset ]; then
      for setting in cpuset.cpus cpuset.mems; do cat "$parent/$setting" >"$group/$setting"; done
    fi
    # A group counts as one ordinary process, and the lab's other processes run at ten times that weight.
    [ "$controller" != cpu ] || echo 20480 >"$group/cpu.shares"
    echo $$ >"$group/cgroup.procs"
  done <<<"$(cat /proc/self/cgroup)"
  exec nsenter --net="/run/netns/$name" \
    unshare --mount --uts --ipc --pid --cgroup --fork --kill-child --propagation=private bash "$0" "$@"
fi

mkdir "$at/memory"
mount -t tmpfs host "$at/memory"
cd "$at/memory"
mkdir changes work root
mount -t overlay host -o lowerdir=/,upperdir=changes,workdir=work root
cd root

mount -t proc proc proc
# Only the network's settings belong to this host. The others are the machine's, and stay read-only.
mount --bind proc/sys proc/sys
mount --bind proc/sys/net proc/sys/net
mount -o remount,bind,ro proc/sys
bash "${0%/*}/own-kernel-settings.sh" "$at" proc
mount -t sysfs -o ro sysfs sys
for folder in dev run root sys/fs/cgroup; do mount -t tmpfs -o mode=755 host "$folder"; done
mount -t tmpfs -o mode=1777 host tmp
for controller in blkio cpu cpuacct cpuset devices freezer memory pids; do
  mkdir "sys/fs/cgroup/$controller"
  mount -t cgroup -o "$controller" cgroup "sys/fs/cgroup/$controller"
done
for device in full kmsg null random tty urandom zero; do cp -a "/dev/$device" dev/; done
mkdir dev/pts
mount -t devpts -o newinstance,ptmxmode=666 devpts dev/pts
ln -s pts/ptmx dev/ptmx

# Container runtimes mount overlays, which cannot lie on another.
for folder in containerd docker kubelet; do
  mkdir -p "$at/disk/$folder" "var/lib/$folder"
  mount --bind "$at/disk/$folder" "var/lib/$folder"
done

# None of the machine's identity, and none of its services.
rm -rf etc/systemd/system/*.wants usr/lib/systemd/system/*.wants etc/{hostname,hosts,machine-id,resolv.conf}
hostname "$name"
echo "$name" >etc/hostname
echo "127.0.0.1 localhost $name" >etc/hosts
touch etc/resolv.conf
systemd-id128 new >etc/machine-id
printf '%s\n' '[Journal]' Storage=volatile ReadKMsg=no Audit=no >etc/systemd/journald.conf
printf '%s\n' '[Unit]' 'Wants=dbus.socket systemd-journald.service' >etc/systemd/system/lab.target

mkdir machine
pivot_root . machine
umount --lazy /machine
rmdir /machine
mount --make-rshared /
touch /run/lab-host
exec env -i container=lab /lib/systemd/systemd --unit=lab.target
