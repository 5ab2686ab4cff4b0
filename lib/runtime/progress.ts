import { setTimeout as sleep } from 'node:timers/promises';
import { EvenkeelError } from '../util/errors';

export function say(line: string): void {
  process.stderr.write(`${line}\n`);
}

export interface Wait {
  readonly timeoutSeconds: number;
  /** @default 400 */
  readonly intervalMilliseconds?: number | (() => number);
  /** The error for a wait that ran out, given the last reason to keep waiting. */
  readonly onTimeout: (reason: string) => string | Promise<string>;
}

/** Asks `pending` until it gives no reason to wait, and prints each new reason. */
export async function waitWhile(pending: () => Promise<string | undefined>, wait: Wait): Promise<void> {
  const deadline = Date.now() + wait.timeoutSeconds * 1000;
  let said: string | undefined;
  for (let reason = await pending(); reason !== undefined; reason = await pending()) {
    if (reason !== said) say((said = reason));
    if (Date.now() >= deadline) throw new EvenkeelError(await wait.onTimeout(reason));
    const { intervalMilliseconds: interval = 400 } = wait;
    await sleep(typeof interval === 'number' ? interval : interval());
  }
}
