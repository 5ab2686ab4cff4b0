import type { JoinSecrets, WorkersGoal } from '../contracts/linode';
import { runConfirmedStep } from '../runtime/confirmed';
import { cutover } from '../runtime/cutover/cutover';
import { listNodes, nameOf } from '../runtime/cutover/nodes';
import type { NodePool } from '../runtime/cutover/pool';
import { Kube } from '../runtime/kube/client';
import { pathOf } from '../runtime/kube/paths';
import { adviceOn, nodeSecondsOf, poolOf, surplusWorkers } from '../runtime/linode/machines';
import { activate, revoke } from '../runtime/linode/tokens';
import { say, waitWhile } from '../runtime/progress';

runConfirmedStep<WorkersGoal, JoinSecrets>(async ({ goal, secrets: { kube: connection, tokens = {} } }) => {
  const kube = new Kube(connection, {});
  await admit(kube, goal, tokens);

  const names = new Set([
    ...goal.workers.map(({ pool }) => pool),
    ...surplusWorkers(await listNodes(kube), goal.workers).map(poolOf),
  ]);
  await cutover(
    kube,
    [...names].map((name = '') => poolNamed(name, kube, goal)),
    goal.cutover,
  );
});

async function admit(kube: Kube, goal: WorkersGoal, tokens: JoinSecrets['tokens']): Promise<void> {
  const absent = async () => {
    const joined = new Set((await listNodes(kube)).map(nameOf));
    return goal.workers.filter(({ name }) => !joined.has(name));
  };
  const timeoutSeconds = nodeSecondsOf(goal);
  const newcomers = await absent();
  for (const { name } of newcomers) await activate(kube, tokens[name] ?? '', timeoutSeconds, `Joins ${name}.`);
  await waitWhile(
    async () => {
      const late = await absent();
      return late.length > 0 ? `Waiting for ${late.map(({ name }) => name).join(', ')} to join.` : undefined;
    },
    {
      timeoutSeconds,
      intervalMilliseconds: 1000,
      onTimeout: async () =>
        [`Not every worker joined in ${timeoutSeconds} s. No pod has moved.`, ...(await absent()).map(adviceOn)].join(
          '\n',
        ),
    },
  );
  for (const { name } of newcomers) await revoke(kube, tokens[name] ?? '');
}

function poolNamed(name: string, kube: Kube, { workers }: WorkersGoal): NodePool {
  const wanted = workers.filter(({ pool }) => pool === name).map((machine) => machine.name);
  return {
    name,
    survey: (nodes) => ({
      from: surplusWorkers(nodes, workers).filter((node) => poolOf(node) === name),
      to: nodes.filter((node) => wanted.includes(nameOf(node))),
      wanted: wanted.length,
    }),
    async remove(nodes) {
      for (const node of nodes) {
        await kube.delete(pathOf('Node', node.metadata));
        say(`Removed node ${nameOf(node)}. Terraform deletes its machine next.`);
      }
    },
  };
}
