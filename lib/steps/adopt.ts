import { adopt } from '../runtime/kube/adopt';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('adopt', async ({ goal, secrets }) => {
  const kube = new Kube(secrets.kube);
  for (const object of goal.objects) await adopt(kube, object);
});
