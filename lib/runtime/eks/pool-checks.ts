import type { Cluster } from '@aws-sdk/client-eks';
import type { EksGoal, GroupGoal } from '../../contracts/eks';
import { GroupReader, type Group } from '../aws/group-reader';
import type { ClientConfig } from '../aws/session';
import { nodesOf } from '../aws/sort-instances';
import { targetGroupsIn } from '../aws/target-groups';
import type { Blocker, Move } from '../cutover/classify';
import { nameOf } from '../cutover/nodes';
import { describe } from '../cutover/owners';
import { planMoves } from '../cutover/plan';
import { requirementsOf } from '../cutover/selectors';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';
import { say } from '../progress';
import { differences } from './differences';
import { undisruptable } from './karpenter-checks';
import { nodePoolOf } from './karpenter-objects';
import { isGroupGoal, locate, sortPool } from './locate';
import { PodTargets } from './pod-targets';

/** What would keep the pods on the pools' old nodes from moving, and those on `alsoOld`. */
export async function poolProblems(
  config: ClientConfig,
  kube: Kube,
  cluster: Cluster,
  goal: EksGoal,
  nodes: { all: V1Node[]; alsoOld: V1Node[] },
): Promise<Blocker[]> {
  const groups = new GroupReader(config);
  const pools = [];
  for (const pool of [...goal.groups, ...(goal.karpenter ?? [])]) {
    const places = await locate(config, goal, pool);
    const missing = pool.managedGroups.filter(
      (name) => !places.oldNodeGroups.some((one) => one.nodegroupName === name),
    );
    for (const name of pool.foreignGroups) if (!(await groups.get(name))) missing.push(name);
    if (missing.length > 0)
      say(`Pool ${pool.pool} has nothing to take over from ${missing.join(', ')}: no such group.`);
    const { own, old } = await sortPool(groups, pool, places, nodes.all);
    pools.push({ pool, own, from: nodesOf(old) });
  }

  const plan = await planMoves(kube, [...pools.flatMap(({ from }) => from), ...nodes.alsoOld], goal.cutover);
  const podTargets = new PodTargets(kube, () => targetGroupsIn(config, cluster.resourcesVpcConfig?.vpcId, 'ip'));
  const blockers = [...plan.blockers, ...(await podTargets.ungated(plan.moves))];
  const karpenters = nodes.all.filter(nodePoolOf).map(nameOf);
  blockers.push(...undisruptable(plan.moves.filter(({ pod }) => karpenters.includes(pod.spec?.nodeName ?? ''))));
  for (const { pool, own, from } of pools) {
    const moves = plan.moves.filter(({ pod }) => from.some((node) => nameOf(node) === pod.spec?.nodeName));
    if (isGroupGoal(pool)) blockers.push(...strandedVolumes(pool, own, moves));
    blockers.push(...(await differences(config, cluster, pool, { all: nodes.all, from, moves })));
  }
  return blockers;
}

/** A group's zones are known here only if this apply leaves its subnets alone. The cutover checks again. */
export function strandedVolumes(goal: GroupGoal, group: Group | undefined, moves: readonly Move[]): Blocker[] {
  const subnets = group?.VPCZoneIdentifier?.split(',').sort();
  if (String(subnets) !== String(goal.subnetIds.toSorted())) return [];
  return moves.flatMap(({ owner, volumes }) =>
    volumes.flatMap(({ claim, affinity }) => {
      const zones = requirementsOf(affinity).flatMap(({ key, operator, values = [] }) =>
        key.endsWith('/zone') && operator === 'In' ? values.flatMap((value) => value.split('__')) : [],
      );
      if (zones.length === 0 || zones.some((zone) => group?.AvailabilityZones?.includes(zone))) return [];
      const problem = `has the claim ${claim} in ${zones.join(', ')}, where pool ${goal.pool} (${goal.colour}) has no subnet.`;
      return [{ subject: describe(owner), problem }];
    }),
  );
}
