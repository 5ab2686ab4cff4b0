import type { KubeConnection } from '../../core/connection';
import type { GateGoal } from '../../core/gate-goal';
import { Kube } from '../kube/client';
import { say } from '../progress';
import { runStep } from '../runtime';
import { finishRollout } from './held-rollout';
import { isSkipped, SKIP_VARIABLE } from './way-back';

runStep<GateGoal, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  // Before connecting, which may be the very thing that fails.
  if (isSkipped(goal.name)) return say(`Not waiting for ${goal.kind} ${goal.name}: ${SKIP_VARIABLE} is set.`);
  await finishRollout(new Kube(secrets.kube), goal);
});
