import { PROXY_METRICS } from '../../contracts/proxy';
import type { Kube } from '../kube/client';
import type { V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import type { Counts } from './judge';
import { sumOf } from './series';
import { canaryFirst, type Source, throughApiServer } from './sources';

/** HAProxy's mean is of all requests until there are this many, and from then on fades by one such part with each. */
const WINDOW = 512;
/** It is rounded to a millisecond, so a smaller move tells nothing. */
const REAL_MOVE_SECONDS = 0.0015;

interface Seen {
  readonly requests: number;
  readonly mean: number;
}

/** The counts of the proxy that `rollout.proxy` puts beside a server. */
export function proxyCounts(kube: Kube): Source {
  const { port, path, responses, meanSeconds } = PROXY_METRICS;
  const seen = new Map<string | undefined, Seen & { seconds: number }>();
  const read = async ({ metadata }: V1Pod, isCanary: boolean): Promise<Counts> => {
    const page = await throughApiServer(kube, `${pathOf('Pod', metadata)}:${port}/proxy${path}`);
    const count = (code: string) => sumOf(page, `${responses.name}{proxy="${responses.proxy}",code=~"${code}"}`);
    const [requests, errors = 0] = [count('.*'), count('5xx')];
    if (requests === undefined) throw new Error(`the proxy has no ${responses.name}`);
    const now = { requests, mean: sumOf(page, `${meanSeconds.name}{proxy="${meanSeconds.proxy}"}`) ?? 0 };
    const before = seen.get(metadata?.uid);
    const seconds = before ? before.seconds + secondsBetween(before, now, isCanary) : 0;
    seen.set(metadata?.uid, { ...now, seconds });
    return { requests, errors, seconds };
  };
  return {
    name: "the proxy's counts",
    pauseMilliseconds: 250,
    read: (pods) => canaryFirst(pods, (pod) => read(pod, pod === pods[0])),
  };
}

/**
 * The time taken by the requests between two readings of a moving mean. A canary's is worked out from how the mean
 * moved, so that one slow request counts only once. An old pod's mean is used as it is, which is steadier, unless it
 * jumps, as when all pods slow down together.
 */
export function secondsBetween(before: Seen, now: Seen, isCanary: boolean): number {
  const added = now.requests - before.requests;
  if (added <= 0) return 0;
  if (!isCanary && now.mean - before.mean < REAL_MOVE_SECONDS) return now.mean * added;
  const kept = now.requests <= WINDOW ? before.requests / now.requests : (1 - 1 / WINDOW) ** added;
  return ((now.mean - before.mean * kept) / (1 - kept)) * added;
}
