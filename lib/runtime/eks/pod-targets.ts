import type { Target, TargetGroup } from '../aws/target-groups';
import type { Blocker, Move } from '../cutover/classify';
import { asFound } from '../cutover/detach';
import { nameOf, podsOn } from '../cutover/nodes';
import { census, describe, ownerOf } from '../cutover/owners';
import type { Kube } from '../kube/client';
import type { V1Node, V1Pod } from '../kube/objects';
import { isReady } from '../kube/pods';

/** A target group goes on sending to a pod for many seconds after Kubernetes has dropped it. */
export const POD_TARGET_DRAIN_SECONDS = 45;
const FRESH_MILLISECONDS = 2000;
const GATE = /^target-health\.(elbv2|alb\.ingress)\.k8s\.aws\//;

/** The target groups that send to pods directly, by their addresses. */
export class PodTargets {
  private groups?: Promise<TargetGroup[]>;
  private readonly seen = new Map<TargetGroup, { at: number; targets: Promise<Target[]> }>();
  /** The groups that send to each pod, by its uid. Most groups of a VPC then need to be read only once for a node. */
  private readonly sending = new Map<string | undefined, TargetGroup[]>();

  constructor(
    private readonly kube: Kube,
    private readonly find: () => Promise<TargetGroup[]>,
  ) {}

  /** The pods among these that a target group sends to. */
  async among(pods: readonly V1Pod[]): Promise<V1Pod[]> {
    const unknown = pods.filter(({ metadata }) => !this.sending.has(metadata?.uid));
    const healthy = new Map<TargetGroup, Set<string | undefined>>();
    for (const group of unknown.length > 0 ? await (this.groups ??= this.find()) : []) {
      healthy.set(group, await this.healthyIn(group));
    }
    for (const { metadata, status } of unknown) {
      const groups = [...healthy].flatMap(([group, addresses]) => (addresses.has(status?.podIP) ? group : []));
      this.sending.set(metadata?.uid, groups);
    }
    return pods.filter(({ metadata }) => this.sending.get(metadata?.uid)?.length);
  }

  /** A pod with no readiness gate is Ready before a balancer sends to it, so the balancer itself is asked. */
  async awaitingReplacements(node: V1Node): Promise<string | undefined> {
    // Only a Deployment's pods have been replaced by now. `ungated` looks after the others.
    const pods = (await podsOn(this.kube, [node])).map(asFound).filter((pod) => ownerOf(pod).kind === 'Deployment');
    for (const pod of await this.among(pods)) {
      const { pods: siblings } = await census(this.kube, ownerOf(pod));
      const heirs = siblings.filter((other) => isReady(other) && other.spec?.nodeName !== nameOf(node));
      for (const group of this.sending.get(pod.metadata?.uid) ?? []) {
        const healthy = await this.healthyIn(group);
        const late = heirs.find(({ status }) => !healthy.has(status?.podIP));
        if (late) return `Pod ${late.metadata?.name} of ${describe(ownerOf(pod))} is not healthy in ${group.name} yet.`;
      }
    }
    return undefined;
  }

  /** A pod that must stop before its replacement starts has only its readiness gate to hold back the next one. */
  async ungated(moves: readonly Move[]): Promise<Blocker[]> {
    const exposed = moves.filter(
      ({ pod, way, quota, mayBeDown }) =>
        (way === 'evict' || (way === 'surge' && quota !== 'none')) &&
        !mayBeDown &&
        !pod.spec?.readinessGates?.some(({ conditionType }) => GATE.test(conditionType)),
    );
    return (await this.among(exposed.map(({ pod }) => pod))).map(ownerOf).map((owner) => ({
      subject: describe(owner),
      problem:
        "is a load balancer's IP target and has no readiness gate, so its pods would stop before others are registered. " +
        `Label namespace ${owner.namespace} elbv2.k8s.aws/pod-readiness-gate-inject=enabled, and restart it.`,
      override: ['downtime', `${owner.namespace}/${owner.name}`],
    }));
  }

  private async healthyIn(group: TargetGroup): Promise<Set<string | undefined>> {
    let read = this.seen.get(group);
    if (!read || Date.now() - read.at >= FRESH_MILLISECONDS) {
      this.seen.set(group, (read = { at: Date.now(), targets: group.targets() }));
    }
    return new Set((await read.targets).flatMap(({ id, state }) => (state === 'healthy' ? id : [])));
  }
}
