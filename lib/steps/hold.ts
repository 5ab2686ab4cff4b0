import { isSkipped } from '../runtime/gate/way-back';
import { Kube } from '../runtime/kube/client';
import { holdIfHookless } from '../runtime/kube/held-pods';
import { runStep } from '../runtime/step';

runStep('hold', async ({ goal, secrets }) => {
  // Only the gate undoes a hold.
  if (!isSkipped(goal.name)) await holdIfHookless(new Kube(secrets.kube), goal);
});
