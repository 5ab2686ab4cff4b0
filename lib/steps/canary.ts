import { judgeCanary } from '../runtime/canary/canary';
import { isSkipped, SKIP_VARIABLE } from '../runtime/gate/way-back';
import { Kube } from '../runtime/kube/client';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

runStep('canary', async ({ goal, secrets }) => {
  if (isSkipped(goal.deployment)) return say(`Deployment ${goal.deployment} gets no canary: ${SKIP_VARIABLE} is set.`);
  await judgeCanary(new Kube(secrets.kube), goal, secrets);
});
