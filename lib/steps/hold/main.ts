import type { HoldGoal } from '../../core/adoption';
import type { KubeConnection } from '../../core/connection';
import { isSkipped } from '../gate/way-back';
import { Kube } from '../kube/client';
import { holdIfHookless } from '../kube/held-pods';
import { runStep } from '../runtime';

runStep<HoldGoal, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  // Only the gate undoes a hold.
  if (!isSkipped(goal.name)) await holdIfHookless(new Kube(secrets.kube), goal);
});
