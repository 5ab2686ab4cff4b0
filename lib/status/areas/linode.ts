import type { KubeConnection } from '../../contracts/connection';
import { BACKUPS_SECRET, type Machine } from '../../contracts/linode';
import { isNodeReady, listNodes, nameOf } from '../../runtime/cutover/nodes';
import { Kube } from '../../runtime/kube/client';
import type { V1ConfigMap, V1Secret } from '../../runtime/kube/objects';
import { pathOf } from '../../runtime/kube/paths';
import type { AppliedStack, Area, Finding } from '../area';

/** Backups count as broken after this many intervals with no snapshot, since one late snapshot may only be slow. */
const MISSED_SNAPSHOTS = 2;

export const inspect: Area = async (stack) => {
  const findings: Finding[] = [];
  for (const { address, goal } of stack.steps('linode-control-plane')) {
    const ready = stack.resources.find((resource) => resource.address === address.replace(/control_plane$/, 'ready'));
    if (!ready) continue;
    const kube = new Kube((await stack.evaluate(`\${${ready.address}.input}`)) as KubeConnection, {});
    kube.patienceSeconds = 3;
    findings.push(
      ...(await inspectNodes(kube, stack, [...goal.members, ...goal.workers])),
      ...(await inspectBackups(kube)),
    );
  }
  return findings;
};

async function inspectNodes(kube: Kube, stack: AppliedStack, machines: readonly Machine[]): Promise<Finding[]> {
  const nodes = await listNodes(kube);
  return machines.map(({ name, resource }) => {
    const subject = `Node ${name}`;
    const node = nodes.find((one) => nameOf(one) === name);
    if (node && isNodeReady(node))
      return { subject, state: 'ok', detail: `Ready, ${node.status?.nodeInfo?.kubeletVersion}` };
    const detail = node ? 'not Ready' : 'not in the cluster';
    return { subject, state: 'broken', detail, fix: stack.command('apply', `-replace=${resource}`) };
  });
}

async function inspectBackups(kube: Kube): Promise<Finding[]> {
  const namespace = 'kube-system';
  const secret = await kube.get<V1Secret>(pathOf('Secret', { namespace, name: BACKUPS_SECRET }));
  if (!secret?.data?.settings) return [];
  const { intervalMinutes } = JSON.parse(atob(secret.data.settings)) as { intervalMinutes: number };
  const orders = await kube.get<V1ConfigMap>(pathOf('ConfigMap', { namespace, name: 'evenkeel-nodes' }));
  const last = Number(orders?.data?.backedUpAt) * 1000;
  const minutes = Math.floor(
    (Date.now() - (last || new Date(secret.metadata?.creationTimestamp ?? 0).getTime())) / 60_000,
  );
  const subject = 'etcd snapshots';
  const detail = last ? `the last was ${minutes} minutes ago` : 'none yet';
  if (minutes <= intervalMinutes * MISSED_SNAPSHOTS) return [{ subject, state: last ? 'ok' : 'pending', detail }];
  return [{ subject, state: 'broken', detail: `${detail}; see journalctl -u evenkeel-node on the control plane` }];
}
