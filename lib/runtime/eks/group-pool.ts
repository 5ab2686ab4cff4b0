import { DescribeNodegroupCommand, EKSClient, UpdateNodegroupConfigCommand } from '@aws-sdk/client-eks';
import type { GroupGoal } from '../../contracts/eks';
import { instanceIdOf, members, type Groups } from '../aws/groups';
import type { ClientConfig } from '../aws/session';
import { groupsBehind, nodesOf, sortInstances, type Member, type Sorted } from '../aws/sort-instances';
import { listNodes } from '../cutover/nodes';
import type { NodePool, Survey } from '../cutover/pool';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say, waitWhile } from '../progress';
import type { AwsBalancers } from './balancers';

interface World {
  readonly config: ClientConfig;
  readonly cluster: string;
  readonly kube: Kube;
  readonly groups: Groups;
  readonly balancers: AwsBalancers;
  readonly timeoutSeconds: number;
}

/** The cutover's view of one Auto Scaling group that is to serve, and of the groups that it takes over from. */
export class GroupPool implements NodePool {
  readonly name: string;
  readonly balancers: AwsBalancers;
  /** The group's size before this run made it larger. */
  private sizeBefore?: number;

  static async of(world: World, goal: GroupGoal): Promise<GroupPool> {
    const managed = new Map<string, string[]>();
    for (const name of goal.managedGroups) managed.set(name, await groupsBehind(world.config, world.cluster, name));
    return new GroupPool(world, goal, managed);
  }

  private constructor(
    private readonly world: World,
    private readonly goal: GroupGoal,
    private readonly managed: ReadonlyMap<string, readonly string[]>,
  ) {
    this.name = `${goal.pool} (${goal.colour})`;
    this.balancers = world.balancers;
  }

  async survey(nodes: readonly V1Node[]): Promise<Survey> {
    const { own, current, old } = await this.sort(nodes);
    for (const { id } of old) this.balancers.old.add(id);
    const from = nodesOf(old);
    const { minSize, maxSize } = this.goal;
    const wanted = Math.min(Math.max(from.length, minSize, Math.min(own?.DesiredCapacity ?? 0, 1)), maxSize);
    return { from, to: nodesOf(current), wanted };
  }

  async grow(size: number): Promise<number> {
    const { groups } = this.world;
    const { group, maxSize } = this.goal;
    const { own, old } = await this.sort();
    if (own) await this.balancers.rejoin(own);
    const granted = Math.min(size, maxSize);
    const staying = old.filter((one) => one.group === group).length;
    // Scale-in protection keeps the old instances alive even if something, such as Terraform, shrinks the group.
    if (staying > 0) await groups.protect(group, true);
    const DesiredCapacity = granted + staying;
    if (DesiredCapacity <= (own?.DesiredCapacity ?? 0)) return granted;
    this.sizeBefore ??= own?.DesiredCapacity;
    await groups.update(group, { DesiredCapacity, MaxSize: Math.max(DesiredCapacity, maxSize) });
    say(`Raised ${group} to ${DesiredCapacity} instances.`);
    return granted;
  }

  whyShort(): Promise<string | undefined> {
    return this.world.groups.launchFailure(this.goal.group);
  }

  async remove(emptied: readonly V1Node[]): Promise<void> {
    const { groups, kube } = this.world;
    const drained = new Set(emptied.map(instanceIdOf));
    await this.wait(() => this.balancers.awaitingDrain());

    for (const [name, behind] of this.managed) if (behind.length > 0) await this.closeManaged(name);
    for (const name of this.others()) await this.close(name);
    await this.terminate(
      ({ old }) => old.filter(({ id, node }) => !node || drained.has(id)),
      ({ current }) => current.length,
    );
    for (const { metadata } of emptied) await kube.delete(pathOf('Node', metadata));
    await this.settle();
    for (const name of this.others()) {
      if (members(await groups.get(name)).length > 0)
        say(`${name} still has an instance that joined too late to be drained.`);
    }
  }

  async undo(idle: readonly V1Node[]): Promise<void> {
    await this.balancers.putBack();
    const { sizeBefore } = this;
    if (sizeBefore === undefined) return;
    const unused = new Set(idle.map(instanceIdOf));
    const spare = ({ own, current }: Sorted) =>
      current.filter(({ id, node }) => !node || unused.has(id)).slice(0, Math.max(0, members(own).length - sizeBefore));
    await this.terminate(spare, () => sizeBefore);
    // The desired capacity is lowered, or AWS would keep trying to launch the instances that failed.
    const { own } = await this.sort();
    const DesiredCapacity = Math.max(sizeBefore, members(own).length);
    if (DesiredCapacity < (own?.DesiredCapacity ?? 0))
      await this.world.groups.update(this.goal.group, { DesiredCapacity });
    await this.settle();
  }

  private others(): string[] {
    return [...this.goal.parked, ...this.goal.foreignGroups, ...[...this.managed.values()].flat()];
  }

  private async sort(nodes?: readonly V1Node[]): Promise<Sorted> {
    return sortInstances(this.world.groups, this.goal, this.others(), nodes ?? (await listNodes(this.world.kube)));
  }

  /** Sets an old group to zero. If that were left to Terraform, the autoscaler could refill the group first. */
  private async close(name: string): Promise<void> {
    const { groups } = this.world;
    const group = await groups.get(name);
    if (!group) return;
    const stopped = group.SuspendedProcesses?.some(({ ProcessName }) => ProcessName === 'Launch');
    if (!this.goal.parked.includes(name) && !stopped) await groups.stopLaunching(name);
    // EKS owns the sizes of a managed group.
    if (group.MaxSize === 0 || [...this.managed.values()].flat().includes(name)) return;
    await groups.update(name, { MinSize: 0, MaxSize: 0, DesiredCapacity: 0 });
    say(`Set ${name} to zero.`);
  }

  /** A managed group's maximum cannot be zero, so a taint tells the autoscaler that raising it would help no pod. */
  private async closeManaged(nodegroupName: string): Promise<void> {
    const eks = new EKSClient(this.world.config);
    const place = { clusterName: this.world.cluster, nodegroupName };
    const { nodegroup } = await eks.send(new DescribeNodegroupCommand(place));
    const taint = { key: 'evenkeel/retired', value: 'true', effect: 'NO_SCHEDULE' } as const;
    if (nodegroup?.scalingConfig?.desiredSize === 0 && nodegroup.taints?.some(({ key }) => key === taint.key)) return;
    const scalingConfig = { minSize: 0, desiredSize: 0, maxSize: 1 };
    await eks.send(
      new UpdateNodegroupConfigCommand({ ...place, scalingConfig, taints: { addOrUpdateTaints: [taint] } }),
    );
    say(`Set the node group ${nodegroupName} to zero.`);
  }

  /** Ends the instances that `pick` gives until it gives none, lowering our own group no further than `floor`. */
  private async terminate(pick: (sorted: Sorted) => Member[], floor: (sorted: Sorted) => number): Promise<void> {
    await this.wait(async () => {
      const sorted = await this.sort();
      let spare = (sorted.own?.DesiredCapacity ?? 0) - Math.max(floor(sorted), this.goal.minSize);
      let reason: string | undefined;
      for (const { id, group } of pick(sorted)) {
        const refusal = await this.world.groups.terminate(id, group === this.goal.group && spare-- > 0);
        if (refusal) reason = `Instance ${id} of ${group} cannot be terminated yet: ${refusal}`;
        else say(`Terminated instance ${id} of ${group}.`);
      }
      return reason;
    });
  }

  /** Restores the group's declared maximum, and its declared scale-in protection once it has no instance too many. */
  private async settle(): Promise<void> {
    const { groups } = this.world;
    const { group, maxSize, scaleInProtection } = this.goal;
    const own = await groups.get(group);
    if (own?.MaxSize !== maxSize) await groups.update(group, { MaxSize: maxSize });
    const fits = members(own).length <= Math.min(maxSize, own?.DesiredCapacity ?? 0);
    if (fits || scaleInProtection) await groups.protect(group, scaleInProtection);
  }

  private wait(pending: () => Promise<string | undefined>): Promise<void> {
    const { timeoutSeconds } = this.world;
    const onTimeout = (reason: string) => `Gave up after ${timeoutSeconds} s (nodeTimeoutSeconds). ${reason}`;
    return waitWhile(pending, { timeoutSeconds, intervalMilliseconds: 2000, onTimeout });
  }
}
