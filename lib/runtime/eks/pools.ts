import type { Cluster } from '@aws-sdk/client-eks';
import { CUTOVER_DEFAULTS } from '../../contracts/cutover';
import type { EksGoal } from '../../contracts/eks';
import { Groups } from '../aws/groups';
import type { ClientConfig } from '../aws/session';
import { targetSetsIn } from '../aws/targets';
import type { Kube } from '../kube/client';
import { AwsBalancers } from './balancers';
import { GroupPool } from './group-pool';

/** The cluster's worker groups, in the form that a cutover works on. */
export function groupPools(config: ClientConfig, kube: Kube, cluster: Cluster, goal: EksGoal): Promise<GroupPool[]> {
  const { deregisterSeconds, nodeTimeoutSeconds: timeoutSeconds } = { ...CUTOVER_DEFAULTS, ...goal.cutover };
  const balancers = new AwsBalancers(() => targetSetsIn(config, cluster.resourcesVpcConfig?.vpcId), deregisterSeconds);
  const world = { config, cluster: goal.cluster, kube, groups: new Groups(config), balancers, timeoutSeconds };
  return Promise.all(goal.groups.map((group) => GroupPool.of(world, group)));
}
