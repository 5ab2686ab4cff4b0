import { CUTOVER_DEFAULTS, POOL_LABEL } from '../../contracts/cutover';
import { CONTROL_PLANE_POOL, type Machine, type WorkersGoal } from '../../contracts/linode';
import { nameOf } from '../cutover/nodes';
import type { V1Node } from '../kube/objects';

export const poolOf = ({ metadata }: V1Node): string | undefined => metadata?.labels?.[POOL_LABEL];

/** The workers that are no longer wanted. A node that was joined by hand has no pool label, and is left alone. */
export function surplusWorkers(nodes: readonly V1Node[], wanted: readonly Machine[]): V1Node[] {
  const ours = nodes.filter((node) => poolOf(node) !== undefined && poolOf(node) !== CONTROL_PLANE_POOL);
  return ours.filter((node) => !wanted.some(({ name }) => name === nameOf(node)));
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
