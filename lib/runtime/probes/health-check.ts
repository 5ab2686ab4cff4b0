import type { Check, HealthCheckGoal } from '../../contracts/check';
import type { KubeConnection } from '../../contracts/connection';
import { Machine } from './machine';
import { Pods } from './pods';
import { probe } from './probe';

/** The check that a HealthCheck asks for, with its secret headers and the parts of its URL filled in. */
export function checkOf({ check, url }: HealthCheckGoal, headers?: Readonly<Record<string, string>>): Check {
  return { ...check, http: check.http && { ...check.http, headers, ...(url && partsOf(new URL(url))) } };
}

/** The pods or the machine that a HealthCheck is aimed at. */
export function placeOf({ url, host, kubernetes, ssh }: HealthCheckGoal, kube: KubeConnection): Pods | Machine {
  if (kubernetes) return new Pods(kube, kubernetes);
  return new Machine(url ? new URL(url).hostname.replace(/[[\]]/g, '') : (host ?? '127.0.0.1'), ssh);
}

/** Runs the check once on every target, and gives the first failure, if there is one. */
export async function firstFault(check: Check, place: Pods | Machine): Promise<string | undefined> {
  const targets = await place.targets();
  if (typeof targets === 'string') return targets;
  const faults = await Promise.all(
    [...targets].map(async ([name, target]) => probe(check, target).then((fault) => fault && `${name}: ${fault}`)),
  );
  return faults.find(Boolean);
}

function partsOf({ protocol, port, pathname, search }: URL) {
  const secure = protocol === 'https:';
  return {
    scheme: secure ? 'https' : 'http',
    port: Number(port || (secure ? 443 : 80)),
    path: pathname + search,
  } as const;
}
