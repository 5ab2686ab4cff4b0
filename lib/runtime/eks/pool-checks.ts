import type { EksGoal, GroupGoal } from '../../contracts/eks';
import { GroupReader, type Group } from '../aws/group-reader';
import type { ClientConfig } from '../aws/session';
import { groupsBehind, nodesOf, sortInstances } from '../aws/sort-instances';
import type { Blocker, Move } from '../cutover/classify';
import { nameOf } from '../cutover/nodes';
import { describe } from '../cutover/owners';
import { planMoves } from '../cutover/plan';
import { requirementsOf } from '../cutover/selectors';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';
import { say } from '../progress';

/** What would keep the pods on the pools' old nodes from moving. */
export async function poolProblems(
  config: ClientConfig,
  kube: Kube,
  goal: EksGoal,
  nodes: V1Node[],
): Promise<Blocker[]> {
  const groups = new GroupReader(config);
  const pools = [];
  for (const pool of goal.groups) {
    const others = [...pool.parked, ...pool.foreignGroups];
    const missing = [];
    for (const name of pool.foreignGroups) if (!(await groups.get(name))) missing.push(name);
    for (const name of pool.managedGroups) {
      const behind = await groupsBehind(config, goal.cluster, name);
      if (behind.length === 0) missing.push(name);
      others.push(...behind);
    }
    if (missing.length > 0)
      say(`Pool ${pool.pool} has nothing to take over from ${missing.join(', ')}: no such group.`);
    const { own, old } = await sortInstances(groups, pool, others, nodes);
    pools.push({ pool, own, from: nodesOf(old) });
  }

  const oldNodes = pools.flatMap(({ from }) => from);
  const { moves, blockers } = await planMoves(kube, oldNodes, goal.cutover);
  const movesOff = (from: V1Node[]) =>
    moves.filter(({ pod }) => from.some((node) => nameOf(node) === pod.spec?.nodeName));
  const stranded = pools.flatMap(({ pool, own, from }) => strandedVolumes(pool, own, movesOff(from)));
  return [...blockers, ...stranded];
}

/** A group's zones are known here only if this apply leaves its subnets alone. The cutover checks again. */
export function strandedVolumes(goal: GroupGoal, group: Group | undefined, moves: readonly Move[]): Blocker[] {
  const subnets = group?.VPCZoneIdentifier?.split(',').sort();
  if (String(subnets) !== String(goal.subnetIds.toSorted())) return [];
  return moves.flatMap(({ owner, volumes }) =>
    volumes.flatMap(({ claim, affinity }) => {
      const zones = requirementsOf(affinity).flatMap(({ key, operator, values = [] }) =>
        key.endsWith('/zone') && operator === 'In' ? values : [],
      );
      if (zones.length === 0 || zones.some((zone) => group?.AvailabilityZones?.includes(zone))) return [];
      const problem = `has the claim ${claim} in ${zones.join(', ')}, where pool ${goal.pool} (${goal.colour}) has no subnet.`;
      return [{ subject: describe(owner), problem }];
    }),
  );
}
