import { setTimeout as sleep } from 'node:timers/promises';
import { EvenkeelError, messageOf } from '../../util/errors';
import { say } from '../progress';

const PASSING_STATUSES = new Set([408, 429, 500, 502, 503, 504]);
const PASSING_CODES = /^(ECONN|EPIPE|ETIMEDOUT|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH|ERR_STREAM_PREMATURE_CLOSE)/;
const LONGEST_PAUSE_SECONDS = 2;

/** A request that failed. Its status is 0 if no answer came. */
export class RequestError extends EvenkeelError {
  constructor(
    readonly status: number,
    message: string,
    /** Whether the same request may succeed later. */
    readonly passing = PASSING_STATUSES.has(status),
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** The failure of a request that got no answer from `what`. A bad certificate, unlike an outage, does not pass. */
export function unreachable(what: string, error: unknown): RequestError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  const hint = code === 'UNABLE_TO_GET_ISSUER_CERT' ? ' (to trust an intermediate alone, use Node 20.18 or 22.9)' : '';
  const cause = (message || code || messageOf(error)).trim().replace(/\.$/, '');
  return new RequestError(0, `Cannot reach ${what}: ${cause}${hint}.`, PASSING_CODES.test(code));
}

/** Repeats `attempt` while it fails in a way that may pass, for up to `patienceSeconds`. */
export async function persist<T>(patienceSeconds: number, attempt: (count: number) => Promise<T>): Promise<T> {
  const deadline = Date.now() + patienceSeconds * 1000;
  for (let count = 0; ; count++) {
    try {
      return await attempt(count);
    } catch (error) {
      const left = (deadline - Date.now()) / 1000;
      if (!(error instanceof RequestError) || !error.passing || left <= 0) throw error;
      if (count === 2) say(`${error.message} Trying for up to ${patienceSeconds} s.`);
      const pause = error.retryAfterSeconds ?? Math.min(0.2 * 2 ** count, LONGEST_PAUSE_SECONDS);
      await sleep(Math.min(pause, left) * 1000);
    }
  }
}
