import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

const GAP_MILLISECONDS = 100;
const TIMEOUT_MILLISECONDS = 5000;

export interface Tally {
  sent: number;
  readonly failures: string[];
}

/** One request on a new connection. It gives the reason for a failure. */
export function request(url: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const fail = (error: Error) => resolve(error.message);
    get(url, { agent: false, signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS) }, (answer) => {
      const { statusCode } = answer.on('error', fail).resume();
      answer.on('end', () => resolve(statusCode === 200 ? undefined : `status ${statusCode}`));
    }).on('error', fail);
  });
}

/** Sends ten requests a second to each address, with no retries, for as long as `change` takes. */
export async function underLoad(urls: readonly string[], change: () => Promise<void>): Promise<Tally> {
  const tally: Tally = { sent: 0, failures: [] };
  const open = new Set<Promise<unknown>>();
  const send = (url: string) => {
    tally.sent++;
    const answered = request(url).then((failure) => {
      if (failure) tally.failures.push(`${new Date().toISOString()} ${url}: ${failure}`);
      open.delete(answered);
    });
    open.add(answered);
  };
  const timer = setInterval(() => urls.forEach(send), GAP_MILLISECONDS);
  try {
    await change();
    await sleep(GAP_MILLISECONDS);
  } finally {
    clearInterval(timer);
    await Promise.all(open);
  }
  return tally;
}
