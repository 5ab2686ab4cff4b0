import type { Cluster } from '@aws-sdk/client-eks';
import { CUTOVER_DEFAULTS, type CutoverSettings } from '../../contracts/cutover';
import type { EksCutoverGoal, KarpenterSpecs } from '../../contracts/eks';
import { Groups } from '../aws/groups';
import type { ClientConfig } from '../aws/session';
import { targetGroupsIn } from '../aws/target-groups';
import { targetSetsIn } from '../aws/targets';
import { listNodes, podsOn } from '../cutover/nodes';
import type { NodePool } from '../cutover/pool';
import type { Kube } from '../kube/client';
import { say } from '../progress';
import { AwsBalancers } from './balancers';
import { GroupPool } from './group-pool';
import { strayHolds } from './karpenter-holds';
import { KarpenterPool } from './karpenter-pool';
import { POD_TARGET_DRAIN_SECONDS, PodTargets } from './pod-targets';

/** The cluster's pools in the form that a cutover works on, and the settings to move their pods with. */
export async function poolsOf(
  config: ClientConfig,
  kube: Kube,
  { resourcesVpcConfig: { vpcId } = {} }: Cluster,
  goal: EksCutoverGoal,
): Promise<{ pools: NodePool[]; settings: CutoverSettings }> {
  const { cluster, nodeGroups, specs = {}, cutover } = goal;
  const { groups, karpenter } = survivors(goal);
  const { deregisterSeconds, nodeTimeoutSeconds: timeoutSeconds } = { ...CUTOVER_DEFAULTS, ...cutover };
  const podTargets = new PodTargets(kube, () => targetGroupsIn(config, vpcId, 'ip'));
  const balancers = new AwsBalancers(() => targetSetsIn(config, vpcId), deregisterSeconds, podTargets);
  const world = { config, cluster, nodeGroups, kube, groups: new Groups(config), balancers, timeoutSeconds };
  const nodePools = [
    ...karpenter.map(({ pool }) => pool),
    ...[...groups, ...karpenter].flatMap((one) => one.nodePools ?? []),
  ];
  const pools: NodePool[] = await Promise.all([
    strayHolds(kube, nodePools),
    ...karpenter.map((one) => KarpenterPool.of(world, one, specs[one.pool] as KarpenterSpecs)),
    ...groups.map((one) => GroupPool.of(world, one)),
  ]);
  if (cutover.drainSeconds != null) return { pools, settings: cutover };

  const nodes = await listNodes(kube);
  const surveys = await Promise.all(pools.map(async (pool) => pool.survey(nodes)));
  const targets = await podTargets.among(
    await podsOn(
      kube,
      surveys.flatMap(({ from }) => from),
    ),
  );
  if (targets.length === 0) return { pools, settings: cutover };
  say(`Some pods are a load balancer's IP targets, so each pod drains for ${POD_TARGET_DRAIN_SECONDS} s.`);
  return { pools, settings: { ...cutover, drainSeconds: POD_TARGET_DRAIN_SECONDS } };
}

/** The pools that are to serve. One that another takes over is about to be deleted, and must not refill itself. */
export function survivors({ groups, karpenter = [], nodeGroups = {} }: EksCutoverGoal) {
  const isTaken = (list: 'foreignGroups' | 'managedGroups' | 'nodePools', name = '') =>
    [...groups, ...karpenter].some((taker) => taker[list]?.includes(name));
  return {
    groups: groups.filter(({ managed, group, pool, colour }) =>
      managed ? !isTaken('managedGroups', nodeGroups[`${pool}/${colour}`]) : !isTaken('foreignGroups', group),
    ),
    karpenter: karpenter.filter(({ pool }) => !isTaken('nodePools', pool)),
  };
}
