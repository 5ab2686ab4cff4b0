import { awaitRollout } from '../runtime/gate/await-rollout';
import { restartIfSecretsChanged } from '../runtime/gate/followed-secrets';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('follow', async ({ goal, secrets }) => {
  const kube = new Kube(secrets.kube);
  await restartIfSecretsChanged(kube, goal);
  await awaitRollout(kube, goal);
});
