import type { CutoverSettings } from '../../contracts/cutover';
import type { Kube } from '../kube/client';
import { waitWhile } from '../progress';

/** Polling slows as more waits run at once, so that moving many pods does not flood the API server. */
const POLL_MILLISECONDS = { pod: 150, node: 700, eachWait: 75, longest: 5000 };

/** One cutover's client and settings, and the means to wait and to take turns. */
export class Run {
  private readonly stopper = new AbortController();
  private readonly turns = new Map<string, { free: number; waiting: (() => void)[] }>();
  private waiting = 0;
  readonly signal: AbortSignal;

  constructor(
    readonly kube: Kube,
    readonly settings: Required<CutoverSettings>,
    outer: readonly AbortSignal[],
  ) {
    this.signal = AbortSignal.any([this.stopper.signal, ...outer]);
  }

  /** Waits while `pending` gives a reason to, for at most the setting named. */
  async wait(limit: 'nodeTimeoutSeconds' | 'podTimeoutSeconds', pending: () => Promise<string | undefined>) {
    const timeoutSeconds = this.settings[limit];
    const shortest = limit === 'podTimeoutSeconds' ? POLL_MILLISECONDS.pod : POLL_MILLISECONDS.node;
    this.waiting++;
    await waitWhile(() => (this.signal.throwIfAborted(), pending()), {
      timeoutSeconds,
      intervalMilliseconds: () =>
        Math.min(Math.max(shortest, this.waiting * POLL_MILLISECONDS.eachWait), POLL_MILLISECONDS.longest),
      onTimeout: (reason) => `Gave up after ${timeoutSeconds} s (${limit}). ${reason}`,
    }).finally(() => this.waiting--);
  }

  /** Works on all items together. The first failure stops the rest, and is thrown once nothing is under way. */
  async all<T>(items: readonly T[], work: (item: T) => Promise<unknown>): Promise<void> {
    await Promise.all(items.map((item) => work(item).catch((error: unknown) => this.stopper.abort(error))));
    this.signal.throwIfAborted();
  }

  /** Lets at most `width` holders of a key work at once. */
  async inTurn<T>(key: string, width: number, work: () => Promise<T>): Promise<T> {
    const turn = this.turns.get(key) ?? { free: width, waiting: [] };
    this.turns.set(key, turn);
    if (turn.free > 0) turn.free--;
    else await new Promise<void>((resolve) => turn.waiting.push(resolve));
    try {
      this.signal.throwIfAborted();
      return await work();
    } catch (error) {
      // The cutover is stopped here, so that the next in line does not start its work.
      this.stopper.abort(error);
      throw error;
    } finally {
      const next = turn.waiting.shift();
      if (next) next();
      else turn.free++;
    }
  }
}
