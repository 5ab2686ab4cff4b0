import type { CutoverSettings } from '../../core/cutover-settings';
import type { Kube } from '../kube/client';
import { waitWhile } from '../progress';

/** One cutover's client and settings, and the means to wait and to take turns. */
export class Run {
  private readonly stopper = new AbortController();
  private readonly turns = new Map<string, { free: number; waiting: (() => void)[] }>();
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
    await waitWhile(() => (this.signal.throwIfAborted(), pending()), {
      timeoutSeconds,
      intervalMilliseconds: 700,
      onTimeout: (reason) => `Gave up after ${timeoutSeconds} s (${limit}). ${reason}`,
    });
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
      // Before the next in line gets its turn.
      this.stopper.abort(error);
      throw error;
    } finally {
      const next = turn.waiting.shift();
      if (next) next();
      else turn.free++;
    }
  }
}
