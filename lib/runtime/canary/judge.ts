// Compares a canary with the old pods over the same seconds.
//
// Both tests multiply up a Bayes factor: how much likelier the counts are if the canary is worse than if it is the same.
// For a canary that is the same, the chance that this ever reaches K is at most 1 in K, however often it is looked at.

export interface Counts {
  readonly requests: number;
  readonly errors: number;
  /** The time that the requests took between them. Undefined where the source does not tell. */
  readonly seconds?: number;
}

/** How many times the old pods' error rate a bad canary may have, and how much we expect each. */
const ERROR_RATIOS = [
  { ratio: 3, weight: 0.2 },
  { ratio: 8, weight: 0.15 },
  { ratio: 30, weight: 0.25 },
  { ratio: 1000, weight: 0.4 },
] as const;
const ERROR_EVIDENCE = 100;
/** Error rates may change for both sides at once, as when a database fails. They are taken as steady only this long. */
const ERROR_ROUND_SECONDS = 5;

/** In how many rounds a slow canary may be over the limit. One that is just at it is over in half. */
const SLOW_SHARES = [0.75, 0.95] as const;
/** This takes 11 slow rounds at the least, so that a cold cache is not held against a pod. */
const LATENCY_EVIDENCE = 500;
const LATENCY_ROUND = { seconds: 1, requests: 5 };
const ENOUGH_LATENCY_ROUNDS = 11;
/** Nobody feels a difference under this, and timers are coarse. */
const SLACK_SECONDS = 0.005;

export const ENOUGH_REQUESTS = 100;

const NONE: Counts = { requests: 0, errors: 0 };

export function sum(a: Counts, b: Counts): Counts {
  const seconds = a.seconds === undefined ? b.seconds : a.seconds + (b.seconds ?? 0);
  return { requests: a.requests + b.requests, errors: a.errors + b.errors, seconds };
}

class Round {
  canary = NONE;
  old = NONE;

  constructor(readonly start: number) {}

  add(canary: Counts, old: Counts): void {
    this.canary = sum(this.canary, canary);
    this.old = sum(this.old, old);
  }

  isOver(now: number, { seconds, requests }: { seconds: number; requests: number }): boolean {
    return now - this.start >= seconds && Math.min(this.canary.requests, this.old.requests) >= requests;
  }
}

export class Judge {
  readonly total = new Round(0);
  private errorRound = new Round(0);
  private latencyRound = new Round(0);
  /** For each of ERROR_RATIOS, the logarithm of the likelihood ratio of the rounds that are over. */
  private errorLogs = ERROR_RATIOS.map(() => 0);
  private rounds = { slow: 0, quick: 0 };

  constructor(private readonly maxSlowdown: number) {}

  /** Takes what each side has served since the last call. `now` is in seconds since the canary was admitted. */
  add(now: number, canary: Counts, old: Counts): void {
    for (const round of [this.total, this.errorRound, this.latencyRound]) round.add(canary, old);
    if (this.errorRound.isOver(now, { seconds: ERROR_ROUND_SECONDS, requests: 1 })) {
      this.errorLogs = this.errorLogsNow();
      this.errorRound = new Round(now);
    }
    if (this.latencyRound.isOver(now, LATENCY_ROUND)) {
      // Only which side of the limit a round falls on is counted, so one very slow request cannot decide.
      const [ours, theirs] = [meanSeconds(this.latencyRound.canary), meanSeconds(this.latencyRound.old)];
      if (ours !== undefined && theirs !== undefined)
        this.rounds[ours > Math.max(theirs * this.maxSlowdown, theirs + SLACK_SECONDS) ? 'slow' : 'quick']++;
      this.latencyRound = new Round(now);
    }
  }

  /** What the canary is surely worse at, so far. */
  get fault(): 'errors' | 'latency' | undefined {
    const logs = this.errorLogsNow();
    const errors = ERROR_RATIOS.reduce((all, { weight }, index) => all + weight * Math.exp(logs[index] ?? 0), 0);
    if (errors >= ERROR_EVIDENCE) return 'errors';
    const { slow, quick } = this.rounds;
    const factors = SLOW_SHARES.map((share) => Math.exp(slow * Math.log(2 * share) + quick * Math.log(2 - 2 * share)));
    return factors.reduce((a, b) => a + b) / factors.length >= LATENCY_EVIDENCE ? 'latency' : undefined;
  }

  get hasJudgedErrors(): boolean {
    return Math.min(this.total.canary.requests, this.total.old.requests) >= ENOUGH_REQUESTS;
  }

  get hasJudgedLatency(): boolean {
    return this.rounds.slow + this.rounds.quick >= ENOUGH_LATENCY_ROUNDS;
  }

  /** If both sides are the same, each error of a round is the canary's as often as each request is. */
  private errorLogsNow(): number[] {
    const { canary, old } = this.errorRound;
    const share = canary.requests / (canary.requests + old.requests || 1);
    return ERROR_RATIOS.map(({ ratio }, index) => {
      const round =
        canary.errors * Math.log(ratio) - (canary.errors + old.errors) * Math.log(ratio * share + 1 - share);
      return (this.errorLogs[index] ?? 0) + (canary.requests > 0 ? round : 0);
    });
  }
}

export function meanSeconds({ requests, seconds }: Counts): number | undefined {
  return seconds === undefined || requests === 0 ? undefined : seconds / requests;
}
