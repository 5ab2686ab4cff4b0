// What machines download, in the shapes that are published. Each program is a script or a link to the lab's own.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { downloadsFor } from '../../../lib/contracts/linode-software';
import { LOCK_FILE, readLock, writeLock } from '../../../lib/contracts/lock';
import { LAB_DIR, LAB_TOOLS, scratch, shell, WORKER, write } from '../process';
import { binOf } from './images';

/** downloads.sh serves each address from the path below this folder. */
export const DOWNLOADS = join(LAB_DIR, `downloads-${WORKER}`);
const fileOf = (url) => join(DOWNLOADS, url.replace('https://', ''));

/** The hosts share the machine's disk, and must not evict pods when it is nearly full. */
const KUBELET_FLAGS = "'--eviction-hard=nodefs.available<1' --image-gc-high-threshold=100";

export async function publishSoftware(version) {
  const { containerd, cni, runc, ...kubernetes } = downloadsFor(version);
  const script = (program, flags = '') => `#!/bin/sh\nexec ${program} "$@" ${flags}\n`;
  for (const [name, { url }] of Object.entries(kubernetes)) {
    const text = script(
      join(name === 'kubectl' ? join(LAB_TOOLS, 'bin') : binOf(version), name),
      name === 'kubelet' ? KUBELET_FLAGS : '',
    );
    for (const path of [fileOf(url), join(DOWNLOADS, version, name)]) write(path, text);
  }
  if (existsSync(fileOf(runc.url))) return;
  write(fileOf(runc.url), script('/usr/sbin/runc'));
  await shell(
    `mkdir bin cni; ln -s /usr/bin/{containerd,containerd-shim-runc-v2,ctr} bin; ln -s /usr/lib/cni/* cni
    tar -czf ${write(fileOf(containerd.url), '')} bin
    cd cni; tar -czf ${write(fileOf(cni.url), '')} *`,
    { cwd: scratch('software') },
  );
}

/** Gives a project's lock file the sums of the lab's programs. With `version`, it pins the cluster to that first. */
export function pinLabSoftware(root, cluster, version?) {
  const lock = readLock(join(root, LOCK_FILE));
  if (version) lock.clusters[cluster] = { cloud: 'linode', version, addons: {}, pools: {} };
  const pins = lock.clusters[cluster];
  const sumOf = (url) =>
    createHash('sha256')
      .update(readFileSync(fileOf(url)))
      .digest('hex');
  const downloadsOf = (one) =>
    Object.entries(downloadsFor(one))
      .filter(([, { url }]) => existsSync(fileOf(url)))
      .map(([name, { url }]) => [name, { url, sha256: sumOf(url) }]);
  const versions = Object.keys(pins.downloads ?? { [pins.version]: {} });
  pins.downloads = Object.fromEntries(versions.map((one) => [one, Object.fromEntries(downloadsOf(one))]));
  writeLock(join(root, LOCK_FILE), lock);
}
