import type { Group } from '../aws/group-reader';
import { instanceIdOf, members } from '../aws/groups';
import type { Target } from '../aws/target-groups';
import type { TargetSet } from '../aws/targets';
import { nameOf } from '../cutover/nodes';
import type { Balancers } from '../cutover/pool';
import { ZONE_LABEL } from '../cutover/selectors';
import type { V1Node } from '../kube/objects';
import type { PodTargets } from './pod-targets';

/** How long a read is reused: for a balancer that has an old instance, and for the VPC's other balancers. */
const FRESH_MILLISECONDS = { involved: 2000, other: 60_000 };

/** Takes old instances out of every load balancer that has them, whether a controller or a group put them there. */
export class AwsBalancers implements Balancers {
  /** The instances that are to go, of every pool. */
  readonly old = new Set<string>();
  private sets?: Promise<TargetSet[]>;
  private readonly zones = new Map<string, string | undefined>();
  private readonly crossing = new Map<TargetSet, Promise<boolean>>();
  private readonly seen = new Map<TargetSet, { until: number; targets: Promise<Target[]> }>();
  private readonly dropped: { set: TargetSet; target: Target; at: number }[] = [];

  constructor(
    private readonly find: () => Promise<TargetSet[]>,
    private readonly deregisterSeconds: number,
    private readonly pods?: PodTargets,
  ) {}

  /** Takes note of the cluster's nodes, since AWS does not say which zone a target is in. */
  know(nodes: readonly V1Node[]): void {
    for (const node of nodes) this.zones.set(instanceIdOf(node), zoneOf(node));
  }

  async zonesLeftBare(going: readonly V1Node[], coming: readonly V1Node[]): Promise<string[]> {
    const bare = new Set<string>();
    for (const node of going.filter((one) => !coming.some((other) => zoneOf(other) === zoneOf(one)))) {
      const zone = (await this.gapLeftBy(node, 'zonal'))?.zone;
      if (zone) bare.add(zone);
    }
    return [...bare];
  }

  async awaitingCover(node: V1Node): Promise<string | undefined> {
    const gap = await this.gapLeftBy(node, 'all');
    if (!gap) return this.pods?.awaitingReplacements(node);
    const { set, zone, joined } = gap;
    const where = zone ? `in ${zone}, because it does not balance across zones` : 'there';
    const advice = joined
      ? 'New nodes are in it, and have yet to pass its health check.'
      : `If no controller manages it, add it to the pool's targetGroupArns.${zone ? ' The pool needs a node in that zone.' : ''}`;
    return `Node ${nameOf(node)} stays in ${set.name} until a new node is healthy ${where}. ${advice}`;
  }

  async awaitingExit(node: V1Node): Promise<string | undefined> {
    const id = instanceIdOf(node);
    for (const set of await this.all()) {
      for (const target of await this.targets(set)) {
        const done = this.dropped.some(
          (one) => one.set === set && one.target.id === id && one.target.port === target.port,
        );
        if (target.id !== id || done) continue;
        await set.drop(target);
        this.dropped.push({ set, target, at: Date.now() });
      }
    }
    // A balancer goes on sending new connections for a while after it has agreed not to.
    const recent = this.dropped.find(
      ({ target, at }) => target.id === id && Date.now() - at < this.deregisterSeconds * 1000,
    );
    return recent && `Node ${nameOf(node)} is leaving ${recent.set.name}.`;
  }

  /** Connections that were open when an instance left may last until its balancer's deregistration delay is over. */
  async awaitingDrain(): Promise<string | undefined> {
    for (const set of new Set(this.dropped.map(({ set }) => set))) {
      const draining = (await this.targets(set)).some(({ id, state }) => state === 'draining' && this.old.has(id));
      if (draining) return `Waiting for connections to old nodes through ${set.name} to end.`;
    }
    return undefined;
  }

  async putBack(): Promise<void> {
    for (const { set, target } of this.dropped.splice(0)) await set.add(target);
  }

  /** A group registers an instance only at launch, so it would never bring back one that a killed run took out. */
  async rejoin(group: Group): Promise<void> {
    const attached = [...(group.TargetGroupARNs ?? []), ...(group.LoadBalancerNames ?? [])];
    for (const set of attached.length > 0 ? (await this.all()).filter(({ key }) => attached.includes(key)) : []) {
      const present = (await set.targets()).filter(({ state }) => state !== 'draining').map(({ id }) => id);
      for (const { InstanceId: id = '', LifecycleState } of members(group)) {
        if (LifecycleState === 'InService' && !this.old.has(id) && !present.includes(id)) await set.add({ id });
      }
    }
  }

  /** The first balancer that has no healthy target to take a node's place. `zone` is set if it needs one there. */
  private async gapLeftBy(node: V1Node, among: 'all' | 'zonal') {
    for (const set of await this.all()) {
      const targets = await this.targets(set);
      if (!targets.some(({ id, state }) => id === instanceIdOf(node) && state === 'healthy')) continue;
      if (!this.crossing.has(set)) this.crossing.set(set, set.crossesZones());
      const zone = (await this.crossing.get(set)) ? undefined : zoneOf(node);
      if (among === 'zonal' && !zone) continue;
      const heirs = targets.filter(({ id }) => !this.old.has(id) && (!zone || this.zones.get(id) === zone));
      if (!heirs.some(({ state }) => state === 'healthy')) return { set, zone, joined: heirs.length > 0 };
    }
    return undefined;
  }

  private all(): Promise<TargetSet[]> {
    return (this.sets ??= this.find());
  }

  private async targets(set: TargetSet): Promise<Target[]> {
    const known = this.seen.get(set);
    if (known && Date.now() < known.until) return known.targets;
    const read = { until: Infinity, targets: set.targets() };
    this.seen.set(set, read);
    const targets = await read.targets.finally(() => (read.until = 0));
    read.until = Date.now() + FRESH_MILLISECONDS[targets.some(({ id }) => this.old.has(id)) ? 'involved' : 'other'];
    return targets;
  }
}

const zoneOf = ({ metadata }: V1Node) => metadata?.labels?.[ZONE_LABEL];
