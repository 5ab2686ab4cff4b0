import { cutover } from '../runtime/cutover/cutover';
import { Kube } from '../runtime/kube/client';
import { admitWorkers, workerPools } from '../runtime/linode/workers';
import { runStep } from '../runtime/step';

runStep('linode-workers', async ({ goal, secrets: { kube: connection, tokens = {} } }) => {
  const kube = new Kube(connection, {});
  await admitWorkers(kube, goal, tokens);
  await cutover(kube, await workerPools(kube, goal), goal.cutover);
});
