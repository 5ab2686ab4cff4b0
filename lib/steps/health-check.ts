import type { HealthCheckGoal } from '../contracts/check';
import type { KubeConnection } from '../contracts/connection';
import { runConfirmedStep } from '../runtime/confirmed';
import { checkOf, firstFault, placeOf } from '../runtime/probes/health-check';
import { untilItPasses } from '../runtime/probes/passes';
import { say } from '../runtime/progress';

interface Secrets {
  readonly kube: KubeConnection;
  readonly headers: Readonly<Record<string, string>>;
}

runConfirmedStep<HealthCheckGoal, Secrets>(async ({ goal, secrets: { kube = {}, headers } }) => {
  const check = checkOf(goal, headers);
  const place = placeOf(goal, kube);
  const title = `Health check ${goal.name}`;
  await untilItPasses(
    title,
    check,
    () => firstFault(check, place),
    (fault) => {
      const advice =
        'What comes after it has not been started. Fix the cause and apply again: the check runs until it has passed.';
      return `${title} did not pass in ${check.timeoutSeconds} s: ${fault}.\n${advice}`;
    },
  );
  say(`${title}: passed`);
});
