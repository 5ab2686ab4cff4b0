import { setTimeout as sleep } from 'node:timers/promises';
import type { ControlPlaneGoal, JoinSecrets, Machine } from '../../../contracts/linode';
import { EvenkeelError } from '../../../util/errors';
import { cutover } from '../../cutover/cutover';
import { isNodeReady, nameOf } from '../../cutover/nodes';
import { Kube } from '../../kube/client';
import type { V1Node } from '../../kube/objects';
import { pathOf } from '../../kube/paths';
import { say, waitWhile } from '../../progress';
import { stopTypha } from '../calico';
import { adviceOn, nodeSecondsOf, removeNode } from '../machines';
import { order } from '../orders';
import { withoutReboots } from '../reboots';
import { activate, revoke } from '../tokens';
import { removeMember } from './etcd';
import { nextMove } from './next-move';
import {
  controlPlaneNodes,
  isServing,
  liveEtcd,
  someAnswers,
  staticPods,
  stopStateOf,
  survey,
  type Present,
} from './survey';
import { KUBE_PROXY } from './version';

/** How long an API server that should already exist, or one that was told to stop, is waited for. */
const SHORT_SECONDS = 120;
/** How long an API server holds its watches open after it has stopped listening. */
const LINGER_SECONDS = 60;

/** Admits and retires members, one at a time, until the control plane is the one that `goal` lists. */
export async function replaceMembers(kube: Kube, goal: ControlPlaneGoal, tokens: JoinSecrets['tokens']): Promise<void> {
  const wanted = goal.members.map(({ name }) => name);
  const surplus = (await controlPlaneNodes(kube)).filter((node) => !wanted.includes(nameOf(node)));
  // A restore's old nodes are powered off, and whatever lock its snapshot holds is stale.
  const leaving = (await someAnswers(kube, surplus)) ? surplus.map(nameOf) : [];
  await withoutReboots(kube, { leaving, timeoutSeconds: nodeSecondsOf(goal) }, () => makeMoves(kube, goal, tokens));
}

async function makeMoves(kube: Kube, goal: ControlPlaneGoal, tokens: JoinSecrets['tokens']): Promise<void> {
  const wanted = goal.members.map(({ name }) => name);
  for (let waitedFor: string | undefined; ;) {
    const present = await survey(kube);
    const move = nextMove(present, wanted);
    if (move.action === 'done') break;
    const machine = goal.members.find(({ name }) => name === move.name);
    const member = present.find(({ name }) => name === move.name);
    if (move.action === 'retire' && member) await retire(kube, goal, member);
    else if (machine) {
      if (move.action === 'wait' && waitedFor === move.name) {
        throw new EvenkeelError(
          `${move.name} has failed ${move.reason}, so no other member goes. ${adviceOn(machine)}`,
        );
      }
      await admit(kube, goal, machine, tokens[machine.name] ?? '');
    }
    waitedFor = move.action === 'wait' ? move.name : undefined;
  }
}

export async function awaitCluster(kube: Kube, goal: ControlPlaneGoal): Promise<void> {
  const timeoutSeconds = goal.founding ? nodeSecondsOf(goal) : SHORT_SECONDS;
  const pending = async () => {
    // kube-proxy is the last thing that kubeadm init makes. A snapshot holds it already, so a restore goes on sooner.
    const status = await kube.send('GET', KUBE_PROXY).then(
      ({ status }) => status,
      () => 0,
    );
    if (status !== 200 && status !== 404) return `Waiting for the API server at ${kube.server}.`;
    const [nodes, pods] = [await controlPlaneNodes(kube), await staticPods(kube)];
    const started =
      nodes.some((node) => isServing(pods, nameOf(node))) && (status === 200 || !goal.founding || nodes.length > 1);
    return started ? undefined : 'Waiting for the first control-plane node.';
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: 1000,
    onTimeout: () =>
      `No control plane answers at ${kube.server} after ${timeoutSeconds} s. Check that apiAllowList admits this computer.\n` +
      '- If the cluster has lost its control plane, run evenkeel linode restore.\n' +
      `- If it never started, see journalctl -u evenkeel-node on ${goal.members[0]?.name}, ` +
      `and start afresh with terraform apply -replace=${goal.origin}.`,
  });
}

async function admit(kube: Kube, goal: ControlPlaneGoal, machine: Machine, token: string): Promise<void> {
  const { name } = machine;
  const timeoutSeconds = nodeSecondsOf(goal);
  await activate(kube, token, timeoutSeconds, `Joins ${name}.`);
  const pending = async () => {
    const nodes = await controlPlaneNodes(kube);
    const node = nodes.find((one) => nameOf(one) === name);
    if (!node) return `Waiting for ${name} to join the control plane.`;
    if (!isServing(await staticPods(kube), name)) return `Waiting for the control plane's pods on ${name}.`;
    // In a new cluster no node is Ready, as the pod network comes later.
    return !isNodeReady(node) && nodes.some(isNodeReady) ? `Waiting for ${name} to be Ready.` : undefined;
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: 1000,
    onTimeout: (reason) => `${reason} Gave up after ${timeoutSeconds} s; no other member goes. ${adviceOn(machine)}`,
  });
  await revoke(kube, token);
}

async function retire(
  kube: Kube,
  goal: ControlPlaneGoal,
  { name, node, etcd, healthy, stopped }: Present,
): Promise<void> {
  say(`Retiring ${name}.`);
  if (node && !stopped) {
    const survey = (nodes: readonly V1Node[]) => ({
      from: nodes.filter((one) => nameOf(one) === name),
      to: [],
      wanted: 0,
    });
    // A node whose etcd is unwell may still run pods that serve.
    const runsPods = healthy || (await someAnswers(kube, [node]));
    // There is no wait for load balancers, since no Service sends traffic to a control-plane node.
    if (runsPods) await cutover(kube, [{ name: 'control plane', survey }], { ...goal.cutover, deregisterSeconds: 0 });
    if (runsPods && isNodeReady(node)) await stopTypha(kube, node);
    await order(kube, { retire: node.metadata?.uid });
    if (healthy && isNodeReady(node)) await awaitStop(kube, name);
  }
  if (etcd) {
    await outlastWatches(kube, name);
    await removeMember(kube, await liveEtcd(kube, name), etcd);
  }
  await removeNode(kube, name);
}

function awaitStop(kube: Kube, name: string): Promise<void> {
  const pending = async () => {
    const node = await kube.get<V1Node>(pathOf('Node', { name }));
    return node && !stopStateOf(node) ? `Waiting for the API server on ${name} to stop.` : undefined;
  };
  return waitWhile(pending, {
    timeoutSeconds: SHORT_SECONDS,
    intervalMilliseconds: 1000,
    onTimeout: () => `${name} has not stopped its API server. See journalctl -u evenkeel-node there, and apply again.`,
  });
}

/**
 * An API server reads its own node's etcd alone. If that member went first, the watches that are still open would hear
 * of no change, and a kube-proxy would go on sending to pods that have gone.
 */
async function outlastWatches(kube: Kube, name: string): Promise<void> {
  const state = stopStateOf(await kube.get<V1Node>(pathOf('Node', { name })));
  if (!state || state === 'ended') return;
  say(`Giving the API server on ${name} ${LINGER_SECONDS} s to let go of its clients.`);
  await sleep(LINGER_SECONDS * 1000);
}
