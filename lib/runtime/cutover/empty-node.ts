import { setTimeout as sleep } from 'node:timers/promises';
import { noticeSeconds, type Traffic } from '../../contracts/traffic';
import { EvenkeelError } from '../../util/errors';
import type { V1Node, V1Service } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say } from '../progress';
import type { Move } from './classify';
import { awaitGone, moveOut, startReplacement, type MakeRoom } from './move';
import { exclude, isNodeReady, nameOf } from './nodes';
import { describe } from './owners';
import { planNow, refuseIfBlocked, type Plan } from './plan';
import type { NodePool } from './pool';
import type { Run } from './run';

export interface OldNode {
  readonly node: V1Node;
  readonly pool: NodePool;
  readonly makeRoom: MakeRoom;
}

/** The pods that still have to leave these nodes. */
export async function remainingMoves(run: Run, nodes: readonly V1Node[], first: Plan): Promise<Move[]> {
  const { moves, blockers } = await planNow(run.kube, nodes, run.settings, first);
  // Moves on other nodes use up disruption budgets for a while. That blocks nothing, as each move waits its turn.
  refuseIfBlocked(blockers.filter(({ mayPass }) => !mayPass));
  const dead = new Set(nodes.filter((node) => !isNodeReady(node)).map(nameOf));
  return moves.filter((move) => {
    const { metadata, spec } = move.pod;
    // A dead node never confirms that a pod has stopped, and a pod that ignores cordons would only come back.
    return !(metadata?.deletionTimestamp && dead.has(spec?.nodeName ?? '')) && !(move.mayBeDown && ignoresCordon(move));
  });
}

/** Starts replacements for a node's pods, then takes the node out of its load balancers, then stops its pods. */
export async function emptyNode(run: Run, old: OldNode, first: Plan, balancerWidth: number): Promise<void> {
  const { node, makeRoom } = old;
  const moves = await remainingMoves(run, [node], first);
  say(`Emptying node ${nameOf(node)} (pods: ${moves.length}).`);
  const surges = moves.filter(({ way }) => way === 'surge');
  // Under a quota, one replacement may need the room that another old pod holds.
  const rationed = surges.filter(({ quota }) => quota !== 'none');

  await run.all(
    surges.filter((move) => !rationed.includes(move)),
    (move) => startReplacement(run, move, makeRoom),
  );
  // A balancer may reach any pod through this node, so the traffic of all of them counts.
  const most = (setting: keyof Traffic) => Math.max(0, ...first.moves.map(({ traffic }) => traffic[setting] ?? 0));
  const notice = noticeSeconds({ balancerSeconds: most('balancerSeconds') }, 0);
  const wasBalanced = await run.inTurn('load balancers', balancerWidth, () => leaveBalancers(run, old, notice));
  const quietAt = Date.now() + (wasBalanced ? most('longestRequestSeconds') : 0) * 1000;
  await run.all(moves, async (move) => {
    const finish = async () => {
      if (rationed.includes(move)) await startReplacement(run, move, makeRoom);
      await moveOut(run, move, makeRoom);
      if (isNodeReady(node)) await awaitGone(run, move.pod);
    };
    await (rationed.includes(move) ? run.inTurn(`quota ${move.owner.namespace}`, 1, finish) : finish());
  });
  if (quietAt <= Date.now()) return;
  say(`Giving the requests that pass through node ${nameOf(node)} time to end.`);
  await sleep(quietAt - Date.now(), undefined, { signal: run.signal });
}

export function keptComingBack(moves: readonly Move[]): EvenkeelError {
  const owners = [...new Set(moves.map(({ owner }) => describe(owner)))].join(', ');
  return new EvenkeelError(
    `Pods of ${owners} keep returning to cordoned nodes. Narrow their tolerations, or allow their downtime.`,
  );
}

/** Tells whether the node may have been a balancer's target. `notice` is how long pods say that theirs takes. */
async function leaveBalancers(run: Run, { node, pool: { balancers } }: OldNode, notice: number): Promise<boolean> {
  if (balancers) await run.wait('nodeTimeoutSeconds', () => balancers.awaitingCover(node));
  await exclude(run.kube, node);
  const excludedAt = Date.now();
  if (balancers) await run.wait('nodeTimeoutSeconds', () => balancers.awaitingExit(node));

  const services = balancers ? [] : await run.kube.list<V1Service>(pathOf('Service'));
  const unasked = services.some(({ status }) => status?.loadBalancer?.ingress?.length);
  const seconds = Math.max(unasked ? run.settings.deregisterSeconds : 0, notice);
  const left = excludedAt + seconds * 1000 - Date.now();
  if (left > 0) {
    say(`Giving load balancers ${seconds} s to let go of node ${nameOf(node)}.`);
    await sleep(left, undefined, { signal: run.signal });
  }
  return balancers !== undefined || unasked || notice > 0;
}

function ignoresCordon({ pod }: Move): boolean {
  return (pod.spec?.tolerations ?? []).some(
    ({ key, operator, effect }) =>
      (key ? key === 'node.kubernetes.io/unschedulable' : operator === 'Exists') &&
      (!effect || effect === 'NoSchedule'),
  );
}
