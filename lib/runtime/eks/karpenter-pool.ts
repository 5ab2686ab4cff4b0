import { LAUNCH_LABEL, POOL_LABEL } from '../../contracts/cutover';
import type { KarpenterSpecs, PoolGoal } from '../../contracts/eks';
import { nodesOf } from '../aws/sort-instances';
import { listNodes } from '../cutover/nodes';
import type { NodePool, Survey } from '../cutover/pool';
import type { V1Node, V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say } from '../progress';
import type { AwsBalancers } from './balancers';
import { launchesFor, type NodePoolSpec } from './karpenter-fit';
import { held, release, respecify, spareOthers } from './karpenter-holds';
import { claimsOf, NODE_CLAIMS, NODE_CLASSES, NODE_POOLS, type KarpenterObject } from './karpenter-objects';
import { locate, sortPool, type Places } from './locate';
import { Predecessors } from './predecessors';
import { deleteClaims } from './resize';
import { awaitCloud, type World } from './world';

/**
 * The cutover's view of a Karpenter pool. The cutover writes the NodePool and its class itself, because Karpenter
 * must be held before it sees a new image, and must get the old one back if the new one fails.
 */
export class KarpenterPool implements NodePool {
  readonly name: string;
  readonly balancers: AwsBalancers;
  readonly launchesOnDemand = true;
  private readonly predecessors: Predecessors;
  private readonly paths: { readonly nodePool: string; readonly nodeClass: string };

  static async of(world: World, goal: PoolGoal, specs: KarpenterSpecs): Promise<KarpenterPool> {
    return new KarpenterPool(world, goal, specs, await locate(world.config, world, goal));
  }

  private constructor(
    private readonly world: World,
    private readonly goal: PoolGoal,
    private readonly specs: KarpenterSpecs,
    private readonly places: Places,
  ) {
    this.name = goal.pool;
    this.balancers = world.balancers;
    this.predecessors = new Predecessors(world, goal, places);
    this.paths = { nodePool: `${NODE_POOLS}/${goal.pool}`, nodeClass: `${NODE_CLASSES}/${goal.pool}` };
  }

  async survey(nodes: readonly V1Node[]): Promise<Survey> {
    const { current, old } = await sortPool(this.world.groups, this.goal, this.places, nodes);
    this.balancers.know(nodes);
    for (const { id } of old) this.balancers.old.add(id);
    return { from: nodesOf(old), to: nodesOf(current), wanted: 0 };
  }

  async prepare(): Promise<void> {
    const { kube } = this.world;
    const { nodePool, nodeClass } = this.specs;
    const metadata = { name: this.name, labels: { [POOL_LABEL]: this.name } };
    const exists = await respecify(kube, this.paths.nodePool, 'temporarily', held);

    if (!(await respecify(kube, this.paths.nodeClass, exists ? 'temporarily' : 'finally', () => nodeClass))) {
      await kube.create(NODE_CLASSES, {
        apiVersion: 'karpenter.k8s.aws/v1',
        kind: 'EC2NodeClass',
        metadata,
        spec: nodeClass,
      });
    }
    // A node is known to be new by its NodePool's label, so that label changes only once the class gives the new image.
    await awaitCloud(this.world, async () => this.unready(await kube.get<KarpenterObject>(this.paths.nodeClass)));

    if (!exists)
      await kube.create(NODE_POOLS, { apiVersion: 'karpenter.sh/v1', kind: 'NodePool', metadata, spec: nodePool });
    // Old and new nodes run side by side for a while, which the pool's limits might not allow.
    await respecify(kube, this.paths.nodePool, 'temporarily', () => held({ ...nodePool, limits: undefined }));
    await this.predecessors.hold();
    const { from } = await this.survey(await listNodes(kube));
    if (from.length > 0) say(`Pool ${this.name}: Karpenter launches ${this.goal.image}, and disrupts no node for now.`);
  }

  /** Every NodePool counts, since a pod may be meant to move to another. */
  async launchedFor(pods: readonly V1Pod[]): Promise<V1Pod[]> {
    const nodePools = await this.world.kube.list<KarpenterObject<NodePoolSpec>>(NODE_POOLS);
    return pods.filter((pod) => nodePools.some((nodePool) => launchesFor(nodePool, pod)));
  }

  async remove(emptied: readonly V1Node[]): Promise<void> {
    const { kube } = this.world;
    await awaitCloud(this.world, () => this.balancers.awaitingDrain());
    await this.predecessors.retire(emptied);
    await this.dropUnjoined((launch) => launch !== this.goal.launch);
    await deleteClaims(this.world, this.name, emptied);
    for (const { metadata } of emptied) await kube.delete(pathOf('Node', metadata));
    await spareOthers(kube, this.name, this.goal.launch);
    await respecify(kube, this.paths.nodeClass, 'finally', () => this.specs.nodeClass);
    await respecify(kube, this.paths.nodePool, 'finally', () => this.specs.nodePool);
  }

  async undo(idle: readonly V1Node[]): Promise<void> {
    await release(this.world.kube, this.name);
    await this.predecessors.release();
    await this.balancers.putBack();
    const live = await this.world.kube.get<KarpenterObject>(this.paths.nodePool);
    if (!live || JSON.stringify(live.spec).includes(this.goal.launch)) return;
    await this.dropUnjoined((launch) => launch === this.goal.launch);
    await deleteClaims(this.world, this.name, idle);
  }

  /** Deletes claims whose machines have not joined the cluster, and so have no pods. */
  private async dropUnjoined(isUnwanted: (launch: string | undefined) => boolean): Promise<void> {
    for (const { metadata, status } of await claimsOf(this.world.kube, this.name)) {
      if (status?.nodeName || !isUnwanted(metadata.labels?.[LAUNCH_LABEL])) continue;
      await this.world.kube.delete(`${NODE_CLAIMS}/${metadata.name}`);
    }
  }

  private unready(nodeClass: KarpenterObject | undefined): string | undefined {
    const { conditions = [], amis = [] } = nodeClass?.status ?? {};
    const ready = conditions.find(({ type }) => type === 'Ready');
    const seen = ready?.observedGeneration === nodeClass?.metadata.generation;
    if (seen && ready?.status === 'True' && amis.some(({ id }) => id === this.goal.image)) return undefined;
    const cause = conditions.find(({ type, status }) => type !== 'Ready' && status === 'False') ?? ready;
    const why = seen && cause?.message ? cause.message : 'Karpenter has not read it yet';
    return `Pool ${this.name}: its EC2NodeClass is not Ready with ${this.goal.image}: ${why}.`;
  }
}
