import type { AdoptGoal } from '../contracts/adoption';
import type { KubeConnection } from '../contracts/connection';
import { adopt } from '../runtime/kube/adopt';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep<AdoptGoal, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  const kube = new Kube(secrets.kube);
  for (const object of goal.objects) await adopt(kube, object);
});
