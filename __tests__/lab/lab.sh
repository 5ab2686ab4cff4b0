#!/usr/bin/env bash
# The lab: private network, mount and process namespaces, with no link to the machine's network.
# When its first process ends, the kernel ends all the others, so nothing outlives a run.
#
#   lab.sh test [GROUP [JEST ARGUMENT...]]  run the folders of __tests__/live, or one, or several as A,B
#   lab.sh run COMMAND...                   run a command in a lab of its own
#   lab.sh open [SECONDS]                   keep a lab open for trying things (default: an hour)
#   lab.sh enter COMMAND...                 run a command in the lab that is open
#   lab.sh sealed COMMAND...                run a command with the lab's tools and only loopback: no lab
#   lab.sh tools [GROUP...]                 install the programs, from Debian and conda-forge
set -euo pipefail

here=$(dirname "$(realpath "$0")")
export LAB_TOOLS=${LAB_TOOLS:-/var/cache/evenkeel-lab}
export LAB_DIR=$LAB_TOOLS/run
export PATH=$LAB_TOOLS/bin:$PATH:/usr/sbin
export CHECKPOINT_DISABLE=1 AWS_EC2_METADATA_DISABLED=true TF_IN_AUTOMATION=1 EVENKEEL_IN_LAB=1
export TF_CLI_CONFIG_FILE=$LAB_TOOLS/terraformrc
unset KUBECONFIG "${!KUBE_@}" "${!KUBERNETES_@}"

# debian PACKAGE...
debian() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# conda FOLDER PACKAGE...
conda() {
  local prefix=$1 stamp
  shift
  stamp=$prefix/.installed-$(sha256sum <<<"$*" | cut -c-12)
  [ -e "$stamp" ] && return
  command -v micromamba >/dev/null || { echo 'The lab installs its programs with micromamba: put it on PATH.' >&2 && exit 1; }
  # `create` refuses a folder that holds anything, and --quiet would hide its errors.
  mkdir -p "$prefix/conda-meta"
  micromamba install -y -p "$prefix" --override-channels -c conda-forge "$@" >/dev/null
  touch "$stamp"
}

# Not in a subshell, which Bash 5.2 would end at the last command of the first list.
tools() {
  flock 8
  for list in base "$@"; do
    # shellcheck source=/dev/null
    [ ! -f "$here/tools/$list.sh" ] || . "$here/tools/$list.sh"
  done
} 8>"$LAB_TOOLS/tools.lock"

# One lab at a time: a second one waits its turn. It runs ahead of other work, which would delay requests.
run() (
  flock -n 9 || { echo 'Waiting for the lab that is running.' >&2 && flock 9; }
  trap 'clean' EXIT
  clean
  mkdir -p "$LAB_DIR/log"
  nice -n -10 unshare --net --mount --pid --fork --kill-child --mount-proc --propagation private "$0" _boot "$@" 9>&- <&0 &
  echo $! >"$LAB_DIR/pid"
  trap 'kill -9 $!' INT TERM
  wait $! || { status=$? && wait && exit $status; }
) 9>"$LAB_TOOLS/lab.lock"

_boot() {
  # Nothing outside can be reached, and extra certificates slow every start of Node.
  unset {http,https,all}_proxy {HTTP,HTTPS,ALL}_PROXY NODE_EXTRA_CA_CERTS
  # Outside a control group, Linux shares the processor between sessions and ignores priorities across them.
  if [ -e /sys/fs/cgroup/cpu/cpu.shares ]; then
    mkdir -p /sys/fs/cgroup/cpu/evenkeel-lab
    echo 8192 >/sys/fs/cgroup/cpu/evenkeel-lab/cpu.shares
    echo $$ >/sys/fs/cgroup/cpu/evenkeel-lab/cgroup.procs
  fi
  mkdir -p /run/netns
  mount -t tmpfs lab /run/netns
  mount --make-shared /run/netns
  # The machine's name server is not the lab's to ask.
  : >"$LAB_DIR/resolv.conf"
  mount --bind "$LAB_DIR/resolv.conf" /etc/resolv.conf
  ip link set lo up
  # Left to itself, a bridge borrows a port's address, and changes it when that node goes.
  ip link add br0 up address 02:00:00:00:00:01 type bridge
  ip addr add 10.200.0.1/24 dev br0
  sysctl -qw net.ipv4.ip_forward=1
  # As the first process, this shell also reaps every orphan.
  "$@" <&0 &
  wait $!
}

clean() {
  [ ! -d "$LAB_DIR/log" ] || { rm -rf "$LAB_TOOLS/last-log" && mv "$LAB_DIR/log" "$LAB_TOOLS/last-log"; }
  rm -rf "$LAB_DIR"
  # Control groups are the one thing that namespaces leave behind. One that is still in use cannot be deleted.
  find /sys/fs/cgroup -depth -type d \( -path '*/evenkeel-lab*' -o -regex '/sys/fs/cgroup/[^/]*/k8s.io.*' \) -delete 2>/dev/null || true
}

enter() {
  local outer first
  outer=$(cat "$LAB_DIR/pid" 2>/dev/null) && read -r first _ <<<"$(cat "/proc/$outer/task/$outer/children" 2>/dev/null)"
  [ -n "${first:-}" ] || { echo 'No lab is open. Start one with: lab.sh open' >&2 && exit 1; }
  exec nice -n -10 nsenter --target "$first" --net --mount --pid --wd="$PWD" "$@"
}

sealed() {
  LAB_DIR=$(mktemp -d)
  trap 'rm -rf "$LAB_DIR"' EXIT
  mkdir "$LAB_DIR/log"
  unshare --net --pid --fork --kill-child --mount-proc bash -c 'ip link set lo up; "$@"; exit' - "$@"
}

# These groups' tests each keep to a namespace of one cluster, so they share a lab.
SHARING=workloads,hcl,helm,pipeline,release

# The groups that have tests in this suite, a lab to a line.
labs() {
  local left_out='*.full.test.ts'
  [ -z "${EVENKEEL_FULL_SUITE:-}" ] || left_out=
  # The package takes minutes to install, so it follows a lab whose tests mostly wait.
  local last=("$SHARING" cutover package)
  find "$here/../live" -name '*.test.ts' ! -name "$left_out" -printf '%P\n' | cut -d/ -f1 | sort -u |
    grep -vxE "$(IFS=, && tr , '|' <<<"${last[*]}")"
  printf '%s\n' "${last[@]}"
}

# test_lab GROUP[,GROUP...] [JEST ARGUMENT...]
test_lab() {
  local groups workers=1
  local -x LAB_CLUSTER_EACH=
  IFS=, read -ra groups <<<"$1"
  # Tests that mostly wait run side by side.
  case $1 in
    eks) workers=2 LAB_CLUSTER_EACH=1 ;;
    edits | fleet | linode) workers=2 ;;
    *) if ! tr , '\n' <<<"$1" | grep -qvxE "${SHARING//,/|}"; then workers=3; fi ;;
  esac
  run node_modules/.bin/jest "${groups[@]/#/--roots=__tests__/live/}" --verbose --forceExit --maxWorkers=$workers "${@:2}"
}

test_groups() {
  cd "$here/../.."
  # Terraform, its providers and Kubernetes are Go programs, which with this trade memory for processor time.
  export GOGC=300 GOMEMLIMIT=4GiB
  local queue lab next began verdict verdicts=()
  mapfile -t queue <<<"${1:-$(labs)}"
  # shellcheck disable=SC2086
  tools ${queue[0]//,/ }
  for lab in "${queue[@]}"; do
    began=$SECONDS verdict=passed next=${queue[${#verdicts[@]} + 1]:-}
    # shellcheck disable=SC2086
    { [ -z "$next" ] || nice -n 19 bash "$here/lab.sh" tools ${next//,/ }; } &
    test_lab "$lab" "${@:2}" || verdict=FAILED
    # The next lab's logs would take their place.
    [ $verdict = passed ] || { rm -rf "$LAB_TOOLS/failed-log" && cp -r "$LAB_TOOLS"/{last,failed}-log; }
    wait $!
    verdicts+=("$lab $verdict in $((SECONDS - began)) s")
  done
  printf '%s\n' "${verdicts[@]}"
  [[ ${verdicts[*]} != *FAILED* ]]
}

[ "$(id -u)" = 0 ] || { echo 'The lab needs root on a Debian machine.' >&2 && exit 1; }
mkdir -p "$LAB_TOOLS"
case ${1:-} in
  test) test_groups "${@:2}" ;;
  open) tools && run sleep "${2:-3600}" ;;
  run | enter | sealed | tools | _boot) "$@" ;;
  *) sed -n '2,10s/^# \?//p' "$0" && exit 1 ;;
esac
