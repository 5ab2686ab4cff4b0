import type { Group } from '../aws/group-reader';
import { instanceIdOf, members } from '../aws/groups';
import type { Target, TargetSet } from '../aws/targets';
import { nameOf } from '../cutover/nodes';
import type { Balancers } from '../cutover/pool';
import type { V1Node } from '../kube/objects';

const FRESH_MILLISECONDS = 2000;

/** Takes old instances out of every load balancer that has them, whether a controller or a group put them there. */
export class AwsBalancers implements Balancers {
  /** The instances that are to go, of every pool. */
  readonly old = new Set<string>();
  private sets?: Promise<TargetSet[]>;
  private readonly seen = new Map<TargetSet, { at: number; targets: Promise<Target[]> }>();
  private readonly dropped: { set: TargetSet; target: Target; at: number }[] = [];

  constructor(
    private readonly find: () => Promise<TargetSet[]>,
    private readonly deregisterSeconds: number,
  ) {}

  async awaitingCover(node: V1Node): Promise<string | undefined> {
    for (const set of await this.all()) {
      const targets = await this.targets(set);
      const healthy = targets.filter(({ state }) => state === 'healthy').map(({ id }) => id);
      if (!healthy.includes(instanceIdOf(node)) || healthy.some((id) => !this.old.has(id))) continue;
      const advice = targets.some(({ id }) => !this.old.has(id))
        ? 'New nodes are in it, and have yet to pass its health check.'
        : "If no controller manages it, add it to the pool's targetGroupArns.";
      return `Node ${nameOf(node)} stays in ${set.name} until a new node is healthy there. ${advice}`;
    }
    return undefined;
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

  private all(): Promise<TargetSet[]> {
    return (this.sets ??= this.find());
  }

  private targets(set: TargetSet): Promise<Target[]> {
    const known = this.seen.get(set);
    if (known && Date.now() - known.at < FRESH_MILLISECONDS) return known.targets;
    const targets = set.targets();
    this.seen.set(set, { at: Date.now(), targets });
    return targets;
  }
}
