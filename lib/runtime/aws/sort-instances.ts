import { LAUNCH_LABEL } from '../../contracts/cutover';
import type { GroupGoal } from '../../contracts/eks';
import type { V1Node } from '../kube/objects';
import type { Group, GroupReader, Instance } from './group-reader';
import { instanceIdOf, members } from './groups';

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

/** The instances of some groups, each with its node. */
export async function membersOf(groups: GroupReader, names: readonly string[], nodes: readonly V1Node[]) {
  const joined = new Map(nodes.map((node) => [instanceIdOf(node), node]));
  const found: Member[] = [];
  for (const group of names) {
    for (const { InstanceId: id = '' } of members(await groups.get(group))) {
      found.push({ id, group, node: joined.get(id) });
    }
  }
  return found;
}

/** Sorts a group's instances into current and old. Old ones have stale settings, or exceed the maximum. */
export async function sortInstances(
  groups: GroupReader,
  group: string | undefined,
  goal: Pick<GroupGoal, 'launch' | 'maxSize'>,
  nodes: readonly V1Node[],
): Promise<Sorted> {
  const [current, old]: [Member[], Member[]] = [[], []];
  if (!group) return { own: undefined, current, old };
  const joined = new Map(nodes.map((node) => [instanceIdOf(node), node]));
  const own = await groups.get(group);
  const latest = own?.MixedInstancesPolicy?.LaunchTemplate?.LaunchTemplateSpecification?.Version;
  // A change of tags alone makes a new launch template version, so an earlier version may still be current.
  const willBeCurrent = async (instance: Instance) =>
    (instance.LaunchTemplate?.Version ?? latest) === latest ||
    (await groups.userDataOf(instance)).includes(goal.launch);
  for (const instance of members(own)) {
    const { InstanceId: id = '' } = instance;
    const node = joined.get(id);
    const fresh = node ? node.metadata?.labels?.[LAUNCH_LABEL] === goal.launch : await willBeCurrent(instance);
    (fresh ? current : old).push({ id, group, node });
  }
  // Every call must pick the same instances as surplus: first those that have not joined, then the newest.
  const age = ({ node, id }: Member) => `${node?.metadata?.creationTimestamp ?? 'unborn'} ${id}`;
  old.push(...current.sort((a, b) => (age(a) < age(b) ? -1 : 1)).splice(goal.maxSize));
  return { own, current, old };
}
