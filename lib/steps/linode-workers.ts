import type { JoinSecrets, WorkersGoal } from '../contracts/linode';
import { runConfirmedStep } from '../runtime/confirmed';
import { cutover } from '../runtime/cutover/cutover';
import { Kube } from '../runtime/kube/client';
import { admitWorkers, workerPools } from '../runtime/linode/workers';

runConfirmedStep<WorkersGoal, JoinSecrets>(async ({ goal, secrets: { kube: connection, tokens = {} } }) => {
  const kube = new Kube(connection, {});
  await admitWorkers(kube, goal, tokens);
  await cutover(kube, await workerPools(kube, goal), goal.cutover);
});
