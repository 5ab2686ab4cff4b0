import { cutover } from '../runtime/cutover/cutover';
import { listNodes, nameOf } from '../runtime/cutover/nodes';
import { Kube } from '../runtime/kube/client';
import { awaitOperator } from '../runtime/linode/calico';
import { nodeSecondsOf, surplusWorkers } from '../runtime/linode/machines';
import { withoutReboots } from '../runtime/linode/reboots';
import { admitWorkers, workerPools } from '../runtime/linode/workers';
import { runStep } from '../runtime/step';

runStep('linode-workers', async ({ goal, secrets: { kube: connection, tokens = {} } }) => {
  const kube = new Kube(connection, {});
  const timeoutSeconds = nodeSecondsOf(goal);
  await admitWorkers(kube, goal, tokens);
  const leaving = surplusWorkers(await listNodes(kube), goal.workers).map(nameOf);
  await withoutReboots(kube, { leaving, timeoutSeconds }, async () =>
    cutover(kube, await workerPools(kube, goal), goal.cutover),
  );
  // This comes last, so that an operator on a dead node cannot hold up that node's replacement.
  if (goal.calico) await awaitOperator(kube, timeoutSeconds);
});
