import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIVE_VARIABLE, type LiveLine, writeLiveLine } from '../contracts/live-line';
import { EvenkeelError } from '../util/errors';

type Row = Omit<LiveLine, 'text'>;

const sharedRow = new AsyncLocalStorage<Row>();
let rows = 0;

/** Prints a line that stays. */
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

/** Asks `pending` until it gives no reason to wait, and shows each new reason: under `deploy`, on a live line. */
export async function waitWhile(pending: () => Promise<string | undefined>, wait: Wait): Promise<void> {
  const deadline = Date.now() + wait.timeoutSeconds * 1000;
  const shared = sharedRow.getStore();
  const row = shared ?? { row: ++rows };
  let said: string | undefined;
  try {
    for (let reason = await pending(); reason !== undefined; reason = await pending()) {
      if (reason !== said) show(row, (said = reason));
      if (Date.now() >= deadline) throw new EvenkeelError(await wait.onTimeout(reason));
      const { intervalMilliseconds: interval = 400 } = wait;
      await sleep(typeof interval === 'number' ? interval : interval());
    }
  } finally {
    if (said !== undefined && !shared) show(row);
  }
}

/** Gives all the waits inside `work` one live line between them, which is named for `subject`. */
export async function onOneLine<Result>(subject: string, work: () => Promise<Result>): Promise<Result> {
  const row = { row: ++rows, subject };
  try {
    return await sharedRow.run(row, work);
  } finally {
    show(row);
  }
}

function show(row: Row, text?: string): void {
  if (process.env[LIVE_VARIABLE]) say(writeLiveLine({ ...row, text }));
  else if (text !== undefined) say(text);
}
