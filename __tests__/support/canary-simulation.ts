// Canaries in simulated time: 50 requests a second to three old pods and a new one, read as HAProxy would give them.
import { Judge } from '../../lib/runtime/canary/judge';
import { secondsBetween } from '../../lib/runtime/canary/proxy-counts';

const [SECONDS, POLL_SECONDS, PER_SECOND, PODS] = [60, 0.25, 50, 4];

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) >>> 0) / 2 ** 32;
  };
}

/** What good releases live through. Each takes the time, and tells the error rate and slowdown of every pod. */
export const WEATHERS = {
  'no errors': () => ({ errors: 0, slowdown: 1 }),
  '0.1% errors': () => ({ errors: 0.001, slowdown: 1 }),
  '1% errors': () => ({ errors: 0.01, slowdown: 1 }),
  '10% errors': () => ({ errors: 0.1, slowdown: 1 }),
  'a shared outage': (now) => (now > 22 && now < 41 ? { errors: 0.4, slowdown: 5 } : { errors: 0.002, slowdown: 1 }),
};

class Pod {
  requests = 0;
  errors = 0;
  /** In milliseconds, as HAProxy keeps it. */
  private total = 0;
  private seen = { requests: 0, errors: 0, mean: 0 };

  serve(failed, milliseconds) {
    this.total += Math.round(milliseconds) - (++this.requests > 512 ? this.total / 512 : 0);
    if (failed) this.errors++;
  }

  read(isCanary) {
    const { requests, errors, seen } = this;
    this.seen = { requests, errors, mean: Math.ceil(this.total / Math.min(requests || 1, 512)) / 1000 };
    const seconds = secondsBetween(seen, this.seen, isCanary);
    return { requests: requests - seen.requests, errors: errors - seen.errors, seconds };
  }
}

/**
 * Gives when the judge stopped one canary and how many requests it had failed by then, and the same for a fixed
 * threshold: over 2% of its requests so far, looked at every 5 s. `errors` and `slowdown` are the canary's own.
 */
export function simulate(random, { weather = WEATHERS['no errors'] as any, errors = 0, slowdown = 1 }) {
  const [canary, ...old] = Array.from({ length: PODS }, () => new Pod());
  // Requests take 20 ms on average, with a long tail. A new pod is slow for its first seconds.
  const duration = () => 10 - 10 * Math.log(1 - random());
  for (const pod of old) {
    for (let count = 0; count < 64; count++) pod.serve(false, duration());
    pod.read(false);
  }
  const judge = new Judge(2);
  const stopped: { judge?: any; threshold?: any } = {};
  for (let now = POLL_SECONDS, next = 0; now <= SECONDS && !(stopped.judge && stopped.threshold); now += POLL_SECONDS) {
    const shared = weather(now);
    for (; next < now; next += 1 / PER_SECOND) {
      const pod = old[Math.floor(random() * PODS)] ?? canary;
      const own = pod === canary ? { errors, slowdown: slowdown * (now < 3 ? 4 : 1) } : { errors: 0, slowdown: 1 };
      pod.serve(random() < shared.errors + own.errors, duration() * shared.slowdown * own.slowdown);
    }
    const theirs = { requests: 0, errors: 0, seconds: 0 };
    for (const counts of old.map((pod) => pod.read(false))) {
      theirs.requests += counts.requests;
      theirs.errors += counts.errors;
      theirs.seconds += counts.seconds;
    }
    judge.add(now, canary.read(true), theirs);
    if (judge.fault) stopped.judge ??= { seconds: now, failed: canary.errors };
    if (now % 5 === 0 && canary.errors > 0.02 * canary.requests)
      stopped.threshold ??= { seconds: now, failed: canary.errors };
  }
  return stopped;
}

/** Of some runs: the share that each rule stopped, and the medians of those. */
export function tally(runs, rule) {
  const stops = runs.flatMap((run) => run[rule] ?? []);
  const median = (field) => stops.map((stop) => stop[field]).sort((a, b) => a - b)[Math.floor(stops.length / 2)];
  return { share: stops.length / runs.length, seconds: median('seconds'), failed: median('failed') };
}

export function simulateMany(count, release, seed = 1) {
  const random = seeded(seed);
  return Array.from({ length: count }, () => simulate(random, release));
}
