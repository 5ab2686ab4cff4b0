import type { JoinSecrets, WorkersGoal } from '../../contracts/linode';
import { listNodes, nameOf } from '../cutover/nodes';
import type { NodePool } from '../cutover/pool';
import { Kube } from '../kube/client';
import { say, waitWhile } from '../progress';
import { adviceOn, nodeSecondsOf, poolOf, removeNode, surplusWorkers } from './machines';
import { activate, revoke } from './tokens';

/** Lets every new worker join the cluster, and waits until all have. */
export async function admitWorkers(kube: Kube, goal: WorkersGoal, tokens: JoinSecrets['tokens']): Promise<void> {
  const absent = async () => {
    const joined = new Set((await listNodes(kube)).map(nameOf));
    return goal.workers.filter(({ name }) => !joined.has(name));
  };
  const timeoutSeconds = nodeSecondsOf(goal);
  const newcomers = await absent();
  for (const { name } of newcomers) await activate(kube, tokens[name] ?? '', timeoutSeconds, `Joins ${name}.`);
  const pending = async () => {
    const late = await absent();
    return late.length > 0 ? `Waiting for ${late.map(({ name }) => name).join(', ')} to join.` : undefined;
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: 1000,
    onTimeout: async () =>
      [`Not every worker joined in ${timeoutSeconds} s. No pod has moved.`, ...(await absent()).map(adviceOn)].join(
        '\n',
      ),
  });
  for (const { name } of newcomers) await revoke(kube, tokens[name] ?? '');
}

/** The pools that `goal` lists, and those that it has dropped but that still have nodes. */
export async function workerPools(kube: Kube, goal: WorkersGoal): Promise<NodePool[]> {
  const surplus = surplusWorkers(await listNodes(kube), goal.workers);
  const names = new Set([...goal.workers.map(({ pool }) => pool), ...surplus.map(poolOf)]);
  return [...names].map((name = '') => poolNamed(name, kube, goal));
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
        await removeNode(kube, nameOf(node));
        say(`Removed node ${nameOf(node)}. Terraform deletes its machine next.`);
      }
    },
  };
}
