// The programs that a Linode node downloads, and the versions of Kubernetes that this release of evenkeel knows.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Download } from './lock';

/** The version of a cluster that has neither a `version` nor a pin. Changing it would roll every such cluster. */
export const UNSTATED_VERSION = '1.34.3';
/** The version that `evenkeel init` writes. */
export const RECOMMENDED_VERSION = '1.36.4';
/** Kubernetes no longer fixes the minor versions before this one. */
export const OLDEST_SUPPORTED_MINOR = 35;
/** The last minor version whose `kubeadm upgrade` was compared with our upgrade. docs/linode.md lists its phases. */
export const NEWEST_CHECKED_MINOR = 36;

const KUBERNETES = ['kubeadm', 'kubectl', 'kubelet'];

/** What runs containers. node/install.sh knows each by its name. */
const RUNTIME: Record<string, Download> = {
  // The static build needs no particular glibc, so it runs on every image.
  containerd: {
    url: 'https://github.com/containerd/containerd/releases/download/v2.3.4/containerd-static-2.3.4-linux-amd64.tar.gz',
    sha256: '1d0eccd52471ab75e8d4645b538f73dc635f905cd2be776366eb1036a0089595',
  },
  runc: {
    url: 'https://github.com/opencontainers/runc/releases/download/v1.4.3/runc.amd64',
    sha256: 'f6ae8efc0fa40079e1475e97cbe9d1bd3f106a28d6af78a11d9f1bd565515e60',
  },
  cni: {
    url: 'https://github.com/containernetworking/plugins/releases/download/v1.9.1/cni-plugins-linux-amd64-v1.9.1.tgz',
    sha256: 'b98f74a0f8522f0a83867178729c1aa70f2158f90c45a2ca8fa791db1c76b303',
  },
};

export type Downloads = Record<string, { url: string; sha256?: string }>;

/** What a node on `version` downloads. A version that is newer than this release has no sums until it is pinned. */
export function downloadsFor(version: string, pinned: Record<string, Download> = {}): Downloads {
  const rows = readFileSync(join(__dirname, 'linode-sums.txt'), 'utf8').split(/\r?\n/);
  const [, ...sums] = rows.find((row) => row.startsWith(`${version} `))?.split(' ') ?? [];
  const own = KUBERNETES.map((name, index) => [
    name,
    { url: `https://dl.k8s.io/release/v${version}/bin/linux/amd64/${name}`, sha256: sums[index] },
  ]);
  return { ...(Object.fromEntries(own) as Downloads), ...RUNTIME, ...pinned };
}
