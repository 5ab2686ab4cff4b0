import type { PoolGoal } from '../../contracts/eks';
import { instanceIdOf, members } from '../aws/groups';
import { describeNodeGroup } from '../aws/node-groups';
import { membersOf } from '../aws/sort-instances';
import { listNodes } from '../cutover/nodes';
import type { V1Node } from '../kube/objects';
import { say } from '../progress';
import { closed, held, release, respecify } from './karpenter-holds';
import { NODE_POOLS } from './karpenter-objects';
import { groupsToEmpty, type Places } from './locate';
import { configureNodeGroup, deleteClaims, terminate } from './resize';
import { awaitCloud, type World } from './world';

const RETIRED = { key: 'evenkeel/retired', value: 'true', effect: 'NO_SCHEDULE' } as const;

/** The groups and NodePools that a pool takes the pods from, and leaves empty. */
export class Predecessors {
  private readonly nodePools: readonly string[];

  constructor(
    private readonly world: World,
    goal: PoolGoal,
    private readonly places: Places,
  ) {
    this.nodePools = goal.nodePools ?? [];
  }

  /** Keeps Karpenter from launching more nodes for the old NodePools, and from disrupting those that they have. */
  async hold(): Promise<void> {
    for (const name of this.nodePools) {
      await respecify(this.world.kube, `${NODE_POOLS}/${name}`, 'temporarily', (spec) => closed(held(spec)));
    }
  }

  async release(): Promise<void> {
    for (const name of this.nodePools) await release(this.world.kube, name);
  }

  /** Sets each to zero, and ends the emptied machines. If that were left to Terraform, an autoscaler could refill them. */
  async retire(emptied: readonly V1Node[]): Promise<void> {
    const { groups, kube } = this.world;
    const names = groupsToEmpty(this.places);
    // Until EKS has lowered a managed group's size, its Auto Scaling group would replace each instance that ends.
    const filled = [];
    for (const name of names) if (members(await groups.get(name)).length > 0) filled.push(name);
    for (const name of filled) await groups.setLaunching(name, false);
    for (const name of this.places.oldGroups) await this.close(name);
    for (const { nodegroupName = '' } of this.places.oldNodeGroups) await this.closeManaged(nodegroupName);

    const drained = new Set(emptied.map(instanceIdOf));
    await awaitCloud(this.world, async () => {
      let reason: string | undefined;
      for (const { id, group, node } of await membersOf(groups, names, await listNodes(kube))) {
        if (!node || drained.has(id)) reason = (await terminate(this.world, id, group, false)) ?? reason;
      }
      return reason;
    });
    for (const name of names) {
      const group = await groups.get(name);
      if (members(group).length > 0) say(`${name} still has an instance that joined too late to be drained.`);
      const suspended = group?.SuspendedProcesses?.some(({ ProcessName }) => ProcessName === 'Launch');
      if (suspended) await groups.setLaunching(name, true);
    }
    for (const name of this.nodePools) {
      await deleteClaims(this.world, name, emptied);
      await respecify(kube, `${NODE_POOLS}/${name}`, 'finally', closed);
    }
  }

  private async close(name: string): Promise<void> {
    if (!(await this.world.groups.get(name))?.MaxSize) return;
    await this.world.groups.update(name, { MinSize: 0, MaxSize: 0, DesiredCapacity: 0 });
    say(`Set ${name} to zero.`);
  }

  /** A managed group's maximum cannot be zero, so a taint tells the autoscaler that raising it would help no pod. */
  private async closeManaged(name: string): Promise<void> {
    const group = await describeNodeGroup(this.world.config, this.world.cluster, name);
    const isClosed = group?.scalingConfig?.desiredSize === 0 && group.taints?.some(({ key }) => key === RETIRED.key);
    // EKS updates no group that it failed to make, and Terraform is about to delete that one.
    if (!group || isClosed || group.status === 'CREATE_FAILED') return;
    const scalingConfig = { minSize: 0, desiredSize: 0, maxSize: 1 };
    await configureNodeGroup(this.world, name, { scalingConfig, taints: { addOrUpdateTaints: [RETIRED] } });
    say(`Set the node group ${name} to zero.`);
  }
}
