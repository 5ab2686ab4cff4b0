// What "rolls safely" holds for. It is the old pods that stop, so it is their settings that count.
import { missingSeconds, stopOf } from '../../contracts/pod-stop';
import { hasProxy } from '../../contracts/proxy';
import { DRAIN_SECONDS } from '../../contracts/settings';
import { type Traffic, trafficIn } from '../../contracts/traffic';
import type { KubeObject } from '../../kubernetes/kube-object';
import { containerServing } from '../../kubernetes/safety';
import type { Cluster } from '../cluster';
import { ancestorsOf } from '../configuration';
import type { Change } from '../plan';
import { type Context, downtime, type Judgement, safe, unknown } from '../verdict';

export function trafficAt(owner: KubeObject, { module }: Cluster): Traffic {
  return trafficIn(module.annotationsOf(owner));
}

/** A sentence that gives the conditions under which no request fails. */
export function holdsFor({ longestRequestSeconds, balancerSeconds }: Traffic, openConnections = false): string {
  const requests = longestRequestSeconds ? `requests of up to ${longestRequestSeconds} s` : 'short requests';
  const balancer = balancerSeconds ? `, behind a balancer that lags by up to ${balancerSeconds} s` : '';
  return `That is safe for ${requests} on new ${openConnections ? 'and open ' : ''}connections${balancer}.`;
}

/** The same for a pod that stops. `waited` is the traffic for which a step keeps it out of its Services beforehand. */
export function conditionsOf(old: KubeObject, cluster: Cluster, waited: Traffic = {}): string {
  const { accepts, serves, tellsClients } = stopOf(old.pod);
  const own = { ...(tellsClients && { longestRequestSeconds: serves - accepts }), ...trafficAt(old, cluster) };
  return holdsFor({ ...own, ...waited }, tellsClients);
}

/** The user has said what the traffic is, so a rollout that cannot honour that is not called safe. */
export function trafficRisk(
  before: KubeObject,
  after: KubeObject,
  context: Context,
  held: boolean,
): Judgement | undefined {
  const traffic = trafficAt(after, context.after);
  const ready = Number(after.spec?.literal('minReadySeconds') ?? 0);
  if (ready < (traffic.balancerSeconds ?? 0)) {
    return downtime(
      `Its old pods stop ${ready} s after new ones are ready, before its balancer has noticed those.`,
      'Raise minReadySeconds above balancerSeconds.',
    );
  }
  // The margin that synth adds is not part of what the user stated.
  if (held || missingSeconds(before.pod, traffic) <= DRAIN_SECONDS) return undefined;
  return unknown(
    `Its old pods are known to serve for only ${stopOf(before.pod).serves} s as they stop, which is less than longestRequestSeconds and balancerSeconds need.`,
    'If those settings are new, apply this once while traffic is light. If the pods have a preStop hook of their own, it must wait that long.',
  );
}

/** Judges a Service whose target port goes from a number to the name of a proxy's port, or back. */
export function proxyRetarget(
  change: Change,
  was: KubeObject,
  is: KubeObject,
  context: Context,
): Judgement | undefined {
  const { before, after, blocks } = context;
  const [old, next] = [before.backendsOf(was), after.backendsOf(is)];
  if (![...old, ...next].some(({ pod }) => hasProxy(pod))) return undefined;
  const title = before.title(was);
  const targetsOf = ({ spec }: KubeObject) =>
    spec?.all('ports').flatMap((port) => port.literal('targetPort') ?? []) ?? [];
  const only = (a: KubeObject, b: KubeObject) => targetsOf(a).filter((target) => !targetsOf(b).includes(target));
  const isNumber = (target: string) => /^\d+$/.test(target);
  const [[from = '', ...more], [to = '']] = [only(was, is), only(is, was)];
  if (more.length > 0 || isNumber(from) === isNumber(to)) return undefined;

  const [name, number] = isNumber(to) ? [from, to] : [to, from];
  const allHave = (owners: readonly KubeObject[]) => owners.every(({ pod }) => pod && containerServing(pod, name));
  const ancestors = ancestorsOf(blocks, change.block);
  const waits = next.some((owner) => ancestors.has(after.changeOf(owner)?.block ?? ''));
  // While it asks by name, a Service sends nothing to pods that lack that name.
  if (isNumber(to) ? waits && !allHave(next) : !allHave(next) || (!waits && !allHave(old))) {
    return downtime(
      `${title} asks for the port named ${name} while some of its pods have no such port.`,
      `Give the container's port ${number} that name.`,
    );
  }
  return safe(
    `${title} sends ${isNumber(to) ? 'straight to the server again' : 'through the proxy'}, and every pod has that port.`,
  );
}
