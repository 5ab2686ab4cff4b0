// What a pod does for its clients once it is deleted, read from its spec. Review and the steps both ask here.
import type { Fields } from '../kubernetes/fields';
import { sleepOf } from '../kubernetes/safety';
import { PROXY_CONTAINER, PROXY_HOLD_PATH, PROXY_LONGEST_VARIABLE } from './proxy';
import { noticeSeconds, servingSeconds, type Traffic, trafficOf } from './traffic';

export interface PodStop {
  /** For how long it takes new requests. */
  readonly accepts: number;
  /** For how long it goes on with those that it has. */
  readonly serves: number;
  /** Whether it asks clients to close the connections that they keep open. */
  readonly tellsClients: boolean;
}

/** A hook that does anything but sleep or wait for the proxy counts for nothing, since what it does is out of sight. */
export function stopOf(pod: Fields | undefined): PodStop {
  const containers = pod?.all('containers') ?? [];
  const grace = Number(pod?.literal('terminationGracePeriodSeconds') ?? 30);
  const proxy = containers.find((container) => container.literal('name') === PROXY_CONTAINER);
  const isHeld = (one: Fields) => one.at('lifecycle', 'preStop', 'httpGet')?.literal('path') === PROXY_HOLD_PATH;
  const unheld = containers.filter((container) => !proxy || !isHeld(container));
  const accepts = unheld.length > 0 ? Math.min(grace, ...unheld.map((container) => sleepOf(container) ?? 0)) : 0;
  if (!proxy || unheld.length > 1) return { accepts, serves: accepts, tellsClients: false };

  const longest = proxy.all('env').find((variable) => variable.literal('name') === PROXY_LONGEST_VARIABLE);
  return { accepts, serves: Math.min(grace, accepts + Number(longest?.literal('value') ?? 0)), tellsClients: true };
}

/** For how long a pod must be out of its Services before it is deleted, to make up for a stop that is too quick. */
export function missingSeconds(pod: Fields | undefined, traffic: Traffic): number {
  if (!trafficOf(traffic)) return 0;
  const { accepts, serves } = stopOf(pod);
  return Math.max(noticeSeconds(traffic) - accepts, servingSeconds(traffic) - serves, 0);
}
