import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { kubectl, kubectlJson, startControlPlane } from './control-plane';
import { addressOf } from './network';
import { startNode } from './node';
import { LAB_DIR, until, write } from './process';

const OCTETS = [11, 12];

/** The two-node cluster that a lab's tests share. The first caller starts it. */
export async function sharedCluster() {
  const ready = join(LAB_DIR, 'cluster', 'ready');
  const first = mkdirSync(join(LAB_DIR, 'cluster'), { recursive: true }) !== undefined;
  if (!first) return until('the cluster', () => existsSync(ready), 180);

  await startControlPlane();
  for (const [index, octet] of OCTETS.entries()) {
    const labels = { 'topology.kubernetes.io/zone': `zone-${index + 1}` };
    await (await startNode({ name: `n${index + 1}`, octet, labels })).ready();
  }
  write(ready, '');
}

/** A namespace of one test's own, on the shared cluster. */
export async function namespace(prefix) {
  await sharedCluster();
  const name = `${prefix}-${randomBytes(3).toString('hex')}`;
  await kubectl(['create', 'namespace', name]);
  await until('its service account', () => kubectl(['-n', name, 'get', 'serviceaccount', 'default']));
  return {
    name,
    kubectl: (args, options = {}) => kubectl(['-n', name, ...args], options),
    get: (...args) => kubectlJson(['-n', name, 'get', ...args]),
    /** The sorted names of the pods that are not on their way out. */
    async pods(selector = '') {
      const { items } = await kubectlJson(['-n', name, 'get', 'pods', `--selector=${selector}`]);
      return items.filter((pod) => !pod.metadata.deletionTimestamp).map((pod) => pod.metadata.name);
    },
    /** The URL of a NodePort Service, through the first node's kube-proxy. */
    async url(service) {
      const { spec } = await kubectlJson(['-n', name, 'get', 'service', service]);
      return `http://${addressOf(OCTETS[0])}:${spec.ports[0].nodePort}/`;
    },
    remove: () => kubectl(['delete', 'namespace', name, '--wait=false']),
  };
}
