// Canaries in simulated time: 50 requests a second to three old pods and a new one.
import { Judge } from '../../lib/runtime/canary/judge';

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

/**
 * Gives when the judge stopped one canary and how many requests it had failed by then, and the same for a fixed
 * threshold: over 2% of its requests so far, looked at every 5 s. `errors` and `slowdown` are the canary's own.
 */
export function simulate(random, { weather = WEATHERS['no errors'] as any, errors = 0, slowdown = 1 }) {
  // Requests take 20 ms on average, with a long tail. A new pod is slow for its first seconds.
  const duration = () => 0.01 - 0.01 * Math.log(1 - random());
  const total = { requests: 0, errors: 0 };
  const judge = new Judge(2);
  const stopped: { judge?: any; threshold?: any } = {};
  for (let now = POLL_SECONDS, next = 0; now <= SECONDS && !(stopped.judge && stopped.threshold); now += POLL_SECONDS) {
    const shared = weather(now);
    const [canary, old] = [0, 1].map(() => ({ requests: 0, errors: 0, seconds: 0 }));
    for (; next < now; next += 1 / PER_SECOND) {
      const side = random() < 1 / PODS ? canary : old;
      const own = side === canary ? { errors, slowdown: slowdown * (now < 3 ? 4 : 1) } : { errors: 0, slowdown: 1 };
      side.requests++;
      if (random() < shared.errors + own.errors) side.errors++;
      side.seconds += duration() * shared.slowdown * own.slowdown;
    }
    total.requests += canary.requests;
    total.errors += canary.errors;
    judge.add(now, canary, old);
    if (judge.fault) stopped.judge ??= { seconds: now, failed: total.errors };
    if (now % 5 === 0 && total.errors > 0.02 * total.requests)
      stopped.threshold ??= { seconds: now, failed: total.errors };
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
