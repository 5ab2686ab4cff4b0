import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { KUBECONFIG, kubectl } from './control-plane';
import { standardImages } from './images';
import { plugIn, podRangeOf, unplug } from './network';
import { daemon, LAB_TOOLS, scratch, until, write } from './process';

/** Boots containerd, kube-proxy and a kubelet at 10.200.0.OCTET. Killing its first process powers it off. */
export async function startNode({
  name,
  octet,
  labels = {},
  kubeletFlags = [],
  bin = join(LAB_TOOLS, 'bin'),
  images = [],
  network = true,
}) {
  const at = scratch(`n${octet}`);
  const address = await plugIn(name, octet);
  writeNodeFiles(at, octet);
  // With no pod network a node joins, and never becomes Ready.
  if (!network) rmSync(`${at}/cni/lab.conflist`);
  const pid = daemon(name, [
    ...['nsenter', `--net=/run/netns/${name}`],
    ...['unshare', '--mount', '--uts', '--pid', '--fork', '--kill-child', '--mount-proc', '--propagation=private'],
    ...[
      'bash',
      join(__dirname, 'node-boot.sh'),
      name,
      at,
      bin,
      KUBECONFIG,
      [...(await standardImages()), ...images].join(' '),
    ],
    `--node-ip=${address}`,
    `--node-labels=${Object.entries(labels).map((label) => label.join('='))}`,
    ...kubeletFlags,
  ]);
  return {
    name,
    address,
    ready: () => until(`node ${name}`, () => kubectl(['wait', '--for=condition=Ready', `node/${name}`])),
    async powerOff() {
      process.kill(pid, 'SIGKILL');
      await until(`node ${name} to end`, () => !existsSync(`/proc/${pid}`));
      await unplug(name, octet);
    },
  };
}

function writeNodeFiles(at, octet) {
  const ipam = { type: 'host-local', dataDir: `${at}/ipam`, subnet: podRangeOf(octet), routes: [{ dst: '0.0.0.0/0' }] };
  write(`${at}/cni/lab.conflist`, { cniVersion: '0.4.0', name: 'lab', plugins: [{ type: 'ptp', ipam }] });
  write(
    `${at}/containerd.toml`,
    `version = 2
    root = "${at}/root"
    state = "${at}/state"
    grpc.address = "${at}/containerd.sock"
    [plugins."io.containerd.grpc.v1.cri"]
    sandbox_image = "lab.test/pause:1"
    restrict_oom_score_adj = true
    disable_apparmor = true
    cni = { bin_dir = "/usr/lib/cni", conf_dir = "${at}/cni" }`,
  );
  write(`${at}/kubelet.json`, {
    apiVersion: 'kubelet.config.k8s.io/v1beta1',
    kind: 'KubeletConfiguration',
    containerRuntimeEndpoint: `unix://${at}/containerd.sock`,
    podLogsDir: `${at}/pod-logs`,
    authentication: { anonymous: { enabled: true }, webhook: { enabled: false } },
    authorization: { mode: 'AlwaysAllow' },
    cgroupDriver: 'cgroupfs',
    cgroupsPerQOS: false,
    enforceNodeAllocatable: [],
    failSwapOn: false,
    resolvConf: '',
    evictionHard: { 'nodefs.available': '0%', 'imagefs.available': '0%' },
    imageGCHighThresholdPercent: 100,
  });
}
