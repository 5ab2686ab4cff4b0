import { CUTOVER_DEFAULTS, POOL_LABEL } from '../../contracts/cutover';
import { CONTROL_PLANE_POOL, type Machine, type WorkersGoal } from '../../contracts/linode';
import { staysBehind } from '../cutover/classify';
import { nameOf, podsOn } from '../cutover/nodes';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';
import { pathOf } from '../kube/paths';

export const poolOf = ({ metadata }: V1Node): string | undefined => metadata?.labels?.[POOL_LABEL];

/** The workers that are no longer wanted. A node that was joined by hand has no pool label, and is left alone. */
export function surplusWorkers(nodes: readonly V1Node[], wanted: readonly Machine[]): V1Node[] {
  const ours = nodes.filter((node) => poolOf(node) !== undefined && poolOf(node) !== CONTROL_PLANE_POOL);
  return ours.filter((node) => !wanted.some(({ name }) => name === nameOf(node)));
}

/** Pods that ignore cordons would stay in their Services, and not be replaced, for a minute after their node had gone. */
export async function removeNode(kube: Kube, name: string): Promise<void> {
  await kube.delete(pathOf('Node', { name }));
  for (const pod of await podsOn(kube, [{ metadata: { name } }])) {
    if (!staysBehind(pod)) await kube.delete(pathOf('Pod', pod.metadata), { gracePeriodSeconds: 0 });
  }
}

export function nodeSecondsOf({ cutover }: WorkersGoal): number {
  return cutover.nodeTimeoutSeconds ?? CUTOVER_DEFAULTS.nodeTimeoutSeconds;
}

export function adviceOn({ name, resource }: Machine): string {
  return (
    `On ${name}, journalctl -u evenkeel-node tells why. Apply again to wait longer, ` +
    `or make that machine anew with terraform apply -replace='${resource}'.`
  );
}
