import type { Check, HealthCheckGoal } from '../contracts/check';
import type { KubeConnection } from '../contracts/connection';
import { runConfirmedStep } from '../runtime/confirmed';
import { Machine } from '../runtime/probes/machine';
import { untilItPasses } from '../runtime/probes/passes';
import { Pods } from '../runtime/probes/pods';
import { probe } from '../runtime/probes/probe';
import { say } from '../runtime/progress';

interface Secrets {
  readonly kube: KubeConnection;
  readonly headers: Readonly<Record<string, string>>;
}

runConfirmedStep<HealthCheckGoal, Secrets>(async ({ goal, secrets: { kube = {}, headers } }) => {
  const url = goal.url ? new URL(goal.url) : undefined;
  const http = goal.check.http && { ...goal.check.http, headers, ...(url && partsOf(url)) };
  const check: Check = { ...goal.check, http };
  const host = url?.hostname.replace(/[[\]]/g, '') ?? goal.host ?? '127.0.0.1';
  const place = goal.kubernetes ? new Pods(kube, goal.kubernetes) : new Machine(host, goal.ssh);

  const attempt = async () => {
    const targets = await place.targets();
    if (typeof targets === 'string') return targets;
    const faults = await Promise.all(
      [...targets].map(async ([name, target]) => probe(check, target).then((fault) => fault && `${name}: ${fault}`)),
    );
    return faults.find(Boolean);
  };
  const title = `Health check ${goal.name}`;
  await untilItPasses(title, check, attempt, (fault) => {
    const advice =
      'What comes after it has not been started. Fix the cause and apply again: the check runs until it has passed.';
    return `${title} did not pass in ${check.timeoutSeconds} s: ${fault}.\n${advice}`;
  });
  say(`${title}: passed`);
});

function partsOf({ protocol, port, pathname, search }: URL) {
  const secure = protocol === 'https:';
  return {
    scheme: secure ? 'https' : 'http',
    port: Number(port || (secure ? 443 : 80)),
    path: pathname + search,
  } as const;
}
