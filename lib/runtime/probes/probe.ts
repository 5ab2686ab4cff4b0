import { once } from 'node:events';
import type { Check } from '../../contracts/check';
import { messageOf } from '../../util/errors';
import { httpFault } from './http';
import type { Target } from './target';

/** Tries a check once, and gives the reason if it fails. */
export async function probe(check: Check, target: Target): Promise<string | undefined> {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(), check.attemptSeconds * 1000);
  const late = once(attempt.signal, 'abort').then(() => `no answer in ${check.attemptSeconds} s`);
  const work = async () => {
    if (check.http) return httpFault(check.http, target, attempt.signal);
    if (check.tcp) await target.knock(Number(check.tcp.port), attempt.signal);
    if (check.command) await target.run(check.command.map(String), attempt.signal);
    return undefined;
  };
  const reason = await Promise.race([late, work().catch(messageOf)]);
  clearTimeout(timer);
  attempt.abort();
  return reason && `${subjectOf(check)}: ${reason}`;
}

function subjectOf({ http, tcp, command }: Check): string {
  if (http) return `GET ${(http.path ?? '/').split('?')[0]} on port ${http.port}`;
  return tcp ? `port ${tcp.port}` : `${command?.[0]}`;
}
