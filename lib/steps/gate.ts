import { gateRelease } from '../runtime/gate/release';
import { isSkipped, SKIP_VARIABLE } from '../runtime/gate/way-back';
import { Kube } from '../runtime/kube/client';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

runStep('gate', async ({ goal, secrets }) => {
  // Before connecting, which may be the very thing that fails.
  if (isSkipped(goal.name)) return say(`Not waiting for ${goal.kind} ${goal.name}: ${SKIP_VARIABLE} is set.`);
  await gateRelease(new Kube(secrets.kube), goal, secrets);
});
