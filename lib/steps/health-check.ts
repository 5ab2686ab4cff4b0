import { checkOf, firstFault, placeOf } from '../runtime/probes/health-check';
import { untilItPasses } from '../runtime/probes/passes';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

runStep('health-check', async ({ goal, secrets: { kube = {}, headers } }) => {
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
