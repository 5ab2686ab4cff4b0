import { DescribeNodegroupCommand, EKSClient } from '@aws-sdk/client-eks';
import { LAUNCH_LABEL } from '../../contracts/cutover';
import type { GroupGoal } from '../../contracts/eks';
import type { V1Node } from '../kube/objects';
import type { Group, GroupReader, Instance } from './group-reader';
import { instanceIdOf, members } from './groups';
import { unlessGone, type ClientConfig } from './session';

export interface Member {
  readonly id: string;
  readonly group: string;
  /** Missing until the instance has joined the cluster. */
  readonly node?: V1Node;
}

export interface Sorted {
  readonly own: Group | undefined;
  readonly current: Member[];
  readonly old: Member[];
}

export const nodesOf = (list: readonly Member[]): V1Node[] => list.flatMap(({ node }) => node ?? []);

/** The Auto Scaling groups behind a managed node group, or none if that node group has been deleted. */
export async function groupsBehind(
  config: ClientConfig,
  clusterName: string,
  nodegroupName: string,
): Promise<string[]> {
  const call = new EKSClient(config).send(new DescribeNodegroupCommand({ clusterName, nodegroupName }));
  const found = await unlessGone(call, 'ResourceNotFoundException');
  return found?.nodegroup?.resources?.autoScalingGroups?.map(({ name = '' }) => name) ?? [];
}

/** Sorts instances into current and old. Old ones are in `others`, have stale settings, or exceed the maximum. */
export async function sortInstances(
  groups: GroupReader,
  goal: GroupGoal,
  others: readonly string[],
  nodes: readonly V1Node[],
): Promise<Sorted> {
  const joined = new Map(nodes.map((node) => [instanceIdOf(node), node]));
  const member = (group: string, { InstanceId: id = '' }: Instance) => ({ id, group, node: joined.get(id) });
  const own = await groups.get(goal.group);
  const latest = own?.MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification?.Version;
  // A change of tags alone makes a new launch template version, so an earlier version may still be current.
  const willBeCurrent = async (instance: Instance) =>
    (instance.LaunchTemplate?.Version ?? latest) === latest ||
    (await groups.userDataOf(instance)).includes(goal.launch);
  const [current, old]: [Member[], Member[]] = [[], []];
  for (const instance of members(own)) {
    const one = member(goal.group, instance);
    const fresh = one.node ? one.node.metadata?.labels?.[LAUNCH_LABEL] === goal.launch : await willBeCurrent(instance);
    (fresh ? current : old).push(one);
  }
  // Every call must pick the same instances as surplus: first those that have not joined, then the newest.
  const age = ({ node, id }: Member) => `${node?.metadata?.creationTimestamp ?? 'unborn'} ${id}`;
  old.push(...current.sort((a, b) => (age(a) < age(b) ? -1 : 1)).splice(goal.maxSize));
  for (const name of others) old.push(...members(await groups.get(name)).map((instance) => member(name, instance)));
  return { own, current, old };
}
