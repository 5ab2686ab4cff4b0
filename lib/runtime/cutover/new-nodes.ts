import { skewProblem } from '../../kubernetes/version-skew';
import { EvenkeelError } from '../../util/errors';
import type { V1Node } from '../kube/objects';
import { isReady } from '../kube/pods';
import { say } from '../progress';
import type { Volume } from './classify';
import {
  isNodeReady,
  kubeletVersionOf,
  listNodes,
  nameOf,
  podsOn,
  readyCondition,
  secondsReady,
  shield,
} from './nodes';
import { describe, ownerOf, readyDaemonsOn } from './owners';
import type { Plan } from './plan';
import type { NodePool, Survey } from './pool';
import type { Run } from './run';
import { admits, requirementsOf } from './selectors';

/** Taints that a node carries only until it is fit for pods. */
const STARTING = /^node\.(cloudprovider\.)?kubernetes\.io\/|\/agent-not-ready$/;
/** A pool that spreads over zones has a node in each of them after at most this many more nodes. */
const MOST_EXTRA_NODES = 5;

/** Brings up a pool's new nodes, and adds more where zones or pods call for it. */
export class NewNodes {
  private size: number;
  private added = 0;
  private asked: { at: number; reason?: string } = { at: 0 };

  constructor(
    private readonly run: Run,
    private readonly pool: NodePool,
    private readonly first: Survey,
  ) {
    this.size = first.wanted;
  }

  /** Waits until enough new nodes and their DaemonSet pods are Ready, and some new node can mount each volume. */
  async bringUp(plan: Plan): Promise<void> {
    const { run, pool, first } = this;
    if (pool.launchesOnDemand) return;
    this.size = (await pool.grow?.(this.size)) ?? this.size;
    const old = new Set(first.from.map(nameOf));
    const volumes = plan.moves.flatMap(({ pod, way, volumes }) =>
      old.has(pod.spec?.nodeName ?? '') && way !== 'stop' ? volumes : [],
    );
    const daemons = await readyDaemonsOn(run.kube, first.from);
    const vital = new Set(daemons.map((pod) => describe(ownerOf(pod))));
    const { gitVersion = '' } = (await run.kube.get<{ gitVersion: string }>('/version')) ?? {};

    await run.wait('nodeTimeoutSeconds', async () => {
      const { to } = await pool.survey(await listNodes(run.kube));
      for (const node of to) {
        const skew = skewProblem(gitVersion, kubeletVersionOf(node) || gitVersion);
        if (skew) throw new EvenkeelError(`Node ${nameOf(node)} cannot take over: ${skew}`);
        if (old.size > 0) await shield(run.kube, node);
      }
      const ready = to.filter((node) => !unfitness(node));
      if (ready.length < this.size) {
        const why =
          to.map(unfitness).find(Boolean) ??
          (await this.cloudReason()) ??
          `${this.size - to.length} have not joined the cluster`;
        return `Pool ${pool.name}: ${ready.length} of ${this.size} new nodes are Ready; ${why}.`;
      }
      // The pool may have more nodes than were wanted. `addOne` counts from the real size, or it would add none.
      this.size = ready.length;
      const stranded = volumes.find(({ affinity }) => affinity && !ready.some((node) => admits(affinity, node)));
      if (stranded) return this.reach(stranded);
      const [bare] = (await pool.balancers?.zonesLeftBare?.(first.from, ready)) ?? [];
      if (bare && (await this.addOne())) return `Pool ${pool.name}: adding a node for a load balancer in ${bare}.`;
      const pods = vital.size > 0 ? await podsOn(run.kube, ready) : [];
      const late = pods.find((pod) => vital.has(describe(ownerOf(pod))) && !isReady(pod));
      return late && `Pool ${pool.name}: ${describe(ownerOf(late))} is not Ready on node ${late.spec?.nodeName}.`;
    });
  }

  /** Adds one node in place of the paused autoscaler, unless one is already on its way. */
  readonly makeRoom = (): Promise<void> =>
    this.run.inTurn(`room in ${this.pool.name}`, 1, async () => {
      const { to } = await this.pool.survey(await listNodes(this.run.kube));
      // The scheduler needs a moment to try the newest node.
      const settled = to.filter((node) => !unfitness(node) && secondsReady(node) > 10);
      if (settled.length >= this.size && (await this.addOne())) say(`Pool ${this.pool.name}: adding a node for room.`);
    });

  /** The cloud is asked why nodes are missing only every ten seconds, because its API throttles. */
  private async cloudReason(): Promise<string | undefined> {
    if (Date.now() - this.asked.at > 10_000) this.asked = { at: Date.now(), reason: await this.pool.whyShort?.() };
    return this.asked.reason;
  }

  private async reach({ claim, affinity }: Volume): Promise<string> {
    const place = requirementsOf(affinity)
      .map(({ key, values }) => `${key}=${values?.join('|')}`)
      .join(', ');
    const problem = `Pool ${this.pool.name}: no new node can mount the claim ${claim}, which needs ${place}.`;
    if (await this.addOne()) return `${problem} Adding a node.`;
    if (!this.pool.grow) return problem;
    throw new EvenkeelError(`${problem} Give the pool a subnet there, and a maximum size that leaves room.`);
  }

  private async addOne(): Promise<boolean> {
    const before = this.size;
    if (this.added < MOST_EXTRA_NODES) this.size = (await this.pool.grow?.(before + 1)) ?? before;
    this.added += Math.max(this.size - before, 0);
    return this.size > before;
  }
}

function unfitness(node: V1Node): string | undefined {
  if (!isNodeReady(node)) return `node ${nameOf(node)} says "${readyCondition(node)?.message ?? 'nothing yet'}"`;
  if (node.spec?.unschedulable) return `node ${nameOf(node)} is cordoned`;
  const taint = node.spec?.taints?.find(({ key }) => STARTING.test(key));
  return taint && `node ${nameOf(node)} has the taint ${taint.key}`;
}
