import type { GroupGoal } from '../../contracts/eks';
import { EvenkeelError } from '../../util/errors';
import { instanceIdOf, members } from '../aws/groups';
import { describeNodeGroup } from '../aws/node-groups';
import { nodesOf, type Member, type Sorted } from '../aws/sort-instances';
import { listNodes } from '../cutover/nodes';
import type { NodePool, Survey } from '../cutover/pool';
import type { V1Node } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say } from '../progress';
import type { AwsBalancers } from './balancers';
import { locate, sortPool, type Places } from './locate';
import { Predecessors } from './predecessors';
import { configureNodeGroup, terminate } from './resize';
import { awaitCloud, type World } from './world';

/** The cutover's view of one group that is to serve, whether it is self-managed or EKS manages it. */
export class GroupPool implements NodePool {
  readonly name: string;
  readonly balancers: AwsBalancers;
  private readonly predecessors: Predecessors;
  /** The group's size before this run made it larger. */
  private sizeBefore?: number;

  static async of(world: World, goal: GroupGoal): Promise<GroupPool> {
    const places = await locate(world.config, world, goal);
    if (places.group) return new GroupPool(world, goal, places, places.group);
    throw new EvenkeelError(`EKS has no node group for pool ${goal.pool} (${goal.colour}). Apply again to make it.`);
  }

  private constructor(
    private readonly world: World,
    private readonly goal: GroupGoal,
    private readonly places: Places,
    private readonly group: string,
  ) {
    this.name = `${goal.pool} (${goal.colour})`;
    this.balancers = world.balancers;
    this.predecessors = new Predecessors(world, goal, places);
  }

  async survey(nodes: readonly V1Node[]): Promise<Survey> {
    const { own, current, old } = await this.sort(nodes);
    this.balancers.know(nodes);
    for (const { id } of old) this.balancers.old.add(id);
    const from = nodesOf(old);
    const { minSize, maxSize } = this.goal;
    const wanted = Math.min(Math.max(from.length, minSize, Math.min(own?.DesiredCapacity ?? 0, 1)), maxSize);
    return { from, to: nodesOf(current), wanted };
  }

  async prepare(): Promise<void> {
    const { targetGroupArns } = this.goal;
    if (targetGroupArns) await this.world.groups.attach(this.group, targetGroupArns);
    await this.predecessors.hold();
  }

  async grow(size: number): Promise<number> {
    const { maxSize } = this.goal;
    const { own, old } = await this.sort();
    if (own) await this.balancers.rejoin(own);
    const granted = Math.min(size, maxSize);
    const staying = old.filter((one) => one.group === this.group).length;
    // Scale-in protection keeps the old instances alive even if something, such as Terraform, shrinks the group.
    if (staying > 0) await this.protect(true);
    const DesiredCapacity = granted + staying;
    if (DesiredCapacity <= (own?.DesiredCapacity ?? 0)) return granted;
    this.sizeBefore ??= own?.DesiredCapacity;
    await this.resize({ DesiredCapacity, MaxSize: Math.max(DesiredCapacity, maxSize) });
    say(`Raised ${this.goal.group} to ${DesiredCapacity} instances.`);
    return granted;
  }

  whyShort(): Promise<string | undefined> {
    return this.world.groups.launchFailure(this.group);
  }

  async remove(emptied: readonly V1Node[]): Promise<void> {
    const drained = new Set(emptied.map(instanceIdOf));
    await awaitCloud(this.world, () => this.balancers.awaitingDrain());
    await this.predecessors.retire(emptied);
    await this.terminate(
      ({ old }) => old.filter(({ id, group, node }) => group === this.group && (!node || drained.has(id))),
      ({ current }) => current.length,
    );
    for (const { metadata } of emptied) await this.world.kube.delete(pathOf('Node', metadata));
    await this.settle();
  }

  async undo(idle: readonly V1Node[]): Promise<void> {
    await this.predecessors.release();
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
    if (DesiredCapacity < (own?.DesiredCapacity ?? 0)) await this.resize({ DesiredCapacity });
    await this.settle();
  }

  private async sort(nodes?: readonly V1Node[]): Promise<Sorted> {
    return sortPool(this.world.groups, this.goal, this.places, nodes ?? (await listNodes(this.world.kube)));
  }

  /** Ends the instances that `pick` gives until it gives none, lowering the group no further than `floor`. */
  private async terminate(pick: (sorted: Sorted) => Member[], floor: (sorted: Sorted) => number): Promise<void> {
    await awaitCloud(this.world, async () => {
      const sorted = await this.sort();
      const [least, { DesiredCapacity = 0, MinSize = 0 } = {}] = [this.goal.minSize, sorted.own];
      // Terraform sets no size of a managed group, so its minimum may still be one that forbids this.
      if (this.goal.managed && MinSize > least) await this.resize({});
      let spare = DesiredCapacity - Math.max(floor(sorted), least);
      let reason: string | undefined;
      for (const { id, group } of pick(sorted))
        reason = (await terminate(this.world, id, group, spare-- > 0)) ?? reason;
      return reason;
    });
  }

  /** Restores the group's declared sizes, and its declared scale-in protection once it has no instance too many. */
  private async settle(): Promise<void> {
    const { maxSize, scaleInProtection, managed } = this.goal;
    const own = await this.world.groups.get(this.group);
    if (managed || own?.MaxSize !== maxSize) await this.resize({ MaxSize: maxSize });
    const fits = members(own).length <= Math.min(maxSize, own?.DesiredCapacity ?? 0);
    if (fits || scaleInProtection) await this.protect(scaleInProtection);
  }

  /** EKS drains a managed group's node before it ends, and protection would keep it from deleting the group. */
  private async protect(on: boolean): Promise<void> {
    if (!this.goal.managed) await this.world.groups.protect(this.group, on);
  }

  private async resize(change: { DesiredCapacity?: number; MaxSize?: number }): Promise<void> {
    const { config, cluster, groups } = this.world;
    const name = this.places.nodeGroup?.nodegroupName;
    if (!name) return groups.update(this.group, change);

    // The autoscaler changes the Auto Scaling group, so that has the true size. EKS refuses one outside the bounds.
    const { DesiredCapacity = 0, MaxSize: maxSize = 1 } = { ...(await groups.get(this.group)), ...change };
    const minSize = Math.min(this.goal.minSize, maxSize);
    const scalingConfig = { minSize, maxSize, desiredSize: Math.min(Math.max(DesiredCapacity, minSize), maxSize) };
    const { scalingConfig: live } = (await describeNodeGroup(config, cluster, name)) ?? {};
    const same = live?.minSize === minSize && live.maxSize === maxSize && change.DesiredCapacity === undefined;
    if (!same) await configureNodeGroup(this.world, name, { scalingConfig });
  }
}
