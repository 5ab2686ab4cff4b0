// Finds where a pool's nodes are, and which of them are old. It changes nothing.
import type { Nodegroup } from '@aws-sdk/client-eks';
import { COLOUR_LABEL, LAUNCH_LABEL, POOL_LABEL } from '../../contracts/cutover';
import type { EksCutoverGoal, GroupGoal, PoolGoal } from '../../contracts/eks';
import type { GroupReader } from '../aws/group-reader';
import { instanceIdOf } from '../aws/groups';
import { describeNodeGroup, groupsBehind, listNodeGroups } from '../aws/node-groups';
import type { ClientConfig } from '../aws/session';
import { membersOf, sortInstances, type Member, type Sorted } from '../aws/sort-instances';
import type { V1Node } from '../kube/objects';
import { nodePoolOf } from './karpenter-objects';

export interface Places {
  /** The Auto Scaling group that is to serve. A Karpenter pool has none, nor has a managed one before it is made. */
  readonly group?: string;
  /** The managed node group in front of `group`. */
  readonly nodeGroup?: Nodegroup;
  /** The self-managed groups to empty. */
  readonly oldGroups: readonly string[];
  /** The managed node groups to empty: the pool's earlier ones, and those that it takes over. */
  readonly oldNodeGroups: readonly Nodegroup[];
}

type Cluster = Pick<EksCutoverGoal, 'cluster' | 'nodeGroups'>;

export const isGroupGoal = (goal: PoolGoal): goal is GroupGoal => 'group' in goal;

export async function locate(config: ClientConfig, { cluster, nodeGroups }: Cluster, goal: PoolGoal): Promise<Places> {
  const foreign: Nodegroup[] = [];
  for (const name of goal.managedGroups) {
    const found = await describeNodeGroup(config, cluster, name);
    if (found) foreign.push(found);
  }
  if (!isGroupGoal(goal)) return { oldGroups: goal.foreignGroups, oldNodeGroups: foreign };

  const generations = (goal.retires ? await listNodeGroups(config, cluster) : []).filter(
    ({ tags = {} }) => tags[POOL_LABEL] === goal.pool && goal.retires?.includes(tags[COLOUR_LABEL] ?? ''),
  );
  // After a revert two groups may have the same settings, so the cutover is told which one Terraform keeps.
  const name = nodeGroups?.[`${goal.pool}/${goal.colour}`];
  const isCurrent = ({ nodegroupName, tags = {} }: Nodegroup) =>
    name ? nodegroupName === name : tags[LAUNCH_LABEL] === goal.launch && tags[COLOUR_LABEL] === goal.colour;
  const nodeGroup = goal.managed ? generations.find(isCurrent) : undefined;
  return {
    group: goal.managed ? groupsBehind(nodeGroup)[0] : goal.group,
    nodeGroup,
    oldGroups: [...goal.parked, ...goal.foreignGroups],
    oldNodeGroups: [...generations.filter((one) => one !== nodeGroup), ...foreign],
  };
}

/** Every Auto Scaling group that is to be empty. */
export function groupsToEmpty({ oldGroups, oldNodeGroups }: Places): string[] {
  return [...oldGroups, ...oldNodeGroups.flatMap(groupsBehind)];
}

/** Sorts the machines of a pool of any kind. That of a Karpenter node has its NodePool as its `group`. */
export async function sortPool(
  groups: GroupReader,
  goal: PoolGoal,
  places: Places,
  nodes: readonly V1Node[],
): Promise<Sorted> {
  const inNodePool = (group: string): Member[] =>
    nodes.filter((node) => nodePoolOf(node) === group).map((node) => ({ id: instanceIdOf(node), group, node }));
  const others = [
    ...(await membersOf(groups, groupsToEmpty(places), nodes)),
    ...(goal.nodePools ?? []).flatMap(inNodePool),
  ];
  if (isGroupGoal(goal)) {
    const sorted = await sortInstances(groups, places.group, goal, nodes);
    return { ...sorted, old: [...sorted.old, ...others] };
  }
  const isCurrent = ({ node }: Member) => node?.metadata?.labels?.[LAUNCH_LABEL] === goal.launch;
  const own = inNodePool(goal.pool);
  return { own: undefined, current: own.filter(isCurrent), old: [...own.filter((one) => !isCurrent(one)), ...others] };
}
