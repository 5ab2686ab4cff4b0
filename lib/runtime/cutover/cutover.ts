import { CUTOVER_DEFAULTS, type CutoverSettings } from '../../contracts/cutover';
import { EvenkeelError, messageOf } from '../../util/errors';
import type { Kube } from '../kube/client';
import type { V1Node, V1Pod } from '../kube/objects';
import { onOneLine, say } from '../progress';
import { pauseAutoscalers, resumeAutoscalers } from './autoscaler';
import { staysBehind } from './classify';
import { emptyNode, keptComingBack, remainingMoves, type OldNode } from './empty-node';
import { withLease } from './lease';
import { settleDetached } from './move';
import { NewNodes } from './new-nodes';
import { cordon, isRetired, listNodes, markRetired, nameOf, podsOn, unmark } from './nodes';
import { ownerOf } from './owners';
import { Blocked, planMoves, refuseIfBlocked, type Plan } from './plan';
import type { NodePool } from './pool';
import { Run } from './run';
import { strandedPods } from './stranded';

/** A pod that tolerates a cordon can land on an old node again, and is moved again. */
const MOST_ROUNDS = 4;

/**
 * Moves every pod from each pool's old nodes to its new ones. Running it again resumes it, or with the sides swapped
 * undoes it. On failure, or when `interrupt` aborts, the old nodes go back into service.
 */
export async function cutover(
  kube: Kube,
  pools: readonly NodePool[],
  settings: CutoverSettings = {},
  interrupt?: AbortSignal,
): Promise<void> {
  const given = Object.entries(settings).filter(([, value]) => value != null);
  const complete = { ...CUTOVER_DEFAULTS, ...Object.fromEntries(given) };
  await withLease(kube, async (lost) => {
    const run = new Run(kube, complete, interrupt ? [lost, interrupt] : [lost]);
    const emptied = await moveAll(run, pools).catch(async (error: unknown) => {
      // If another cutover has taken the lease, undoing this one would get in its way.
      throw lost.aborted ? lost.reason : await undo(run, pools, error);
    });
    // Nodes are removed only after every pod has moved, so that an earlier failure can put them back in service.
    await removeAll(run, pools, emptied).finally(() => restore(run));
    say(emptied.length > 0 ? `Cut over (old nodes: ${emptied.length}).` : 'Every node is current.');
  });
}

async function moveAll(run: Run, pools: readonly NodePool[]): Promise<OldNode[]> {
  const { kube, settings } = run;
  const nodes = await listNodes(kube);
  const surveys = await Promise.all(pools.map(async (pool) => ({ pool, ...(await pool.survey(nodes)) })));
  const from = surveys.flatMap(({ from }) => from);
  const to = surveys.flatMap(({ to }) => to);
  await dropLeftovers(run, nodes, from, to);

  const plan = await planMoves(kube, from, settings);
  refuseIfBlocked(plan.blockers);
  if (from.length > 0) await pauseAutoscalers(kube);
  for (const pool of pools) await pool.prepare?.();

  const sides = surveys.map((survey) => ({ pool: survey.pool, fresh: new NewNodes(run, survey.pool, survey) }));
  await run.all(sides, ({ fresh }) => fresh.bringUp(plan));
  refuseIfBlocked(await strandedPods(run, plan, surveys));

  return emptyOldNodes(run, plan, async () => {
    const now = await listNodes(kube);
    const lists = sides.map(async ({ pool, fresh }) =>
      (await pool.survey(now)).from.map((node) => ({ node, pool, makeRoom: fresh.makeRoom })),
    );
    return (await Promise.all(lists)).flat();
  }).catch((error: unknown) => {
    if (error instanceof Blocked) say('Some pods may have moved already. The old nodes go back into service.');
    throw error;
  });
}

async function removeAll({ kube }: Run, pools: readonly NodePool[], emptied: readonly OldNode[]): Promise<void> {
  for (const { node } of emptied) await markRetired(kube, node);
  for (const pool of pools) await pool.remove?.(emptied.filter((old) => old.pool === pool).map(({ node }) => node));
}

async function emptyOldNodes(run: Run, plan: Plan, findOld: () => Promise<OldNode[]>): Promise<OldNode[]> {
  const visited = new Set<string>();
  for (let round = 0; ; round++) {
    const old = await findOld();
    const nodes = old.map(({ node }) => node);
    // All old nodes are cordoned first, so that no pod moves to a node that has yet to be emptied.
    for (const node of nodes) await cordon(run.kube, node);

    const left = round === 0 ? [] : await remainingMoves(run, nodes, plan);
    const occupied = new Set(left.map(({ pod }) => pod.spec?.nodeName));
    const due = old.filter(({ node }) => !visited.has(nameOf(node)) || occupied.has(nameOf(node)));
    if (due.length === 0) return old;
    if (round >= MOST_ROUNDS && left.length > 0) throw keptComingBack(left);

    if (round === 0) say(`Cordoned ${nodes.map(nameOf).join(', ')}.`);
    const balancerWidth = Math.max(1, Math.floor(old.length / 2));
    await run.all(due, (one) =>
      run.inTurn('nodes', run.settings.maxNodesAtOnce, () =>
        onOneLine(`Node ${nameOf(one.node)}`, () => emptyNode(run, one, plan, balancerWidth)),
      ),
    );
    for (const { node } of due) visited.add(nameOf(node));
  }
}

/** Undoes what a killed cutover left on nodes and pods, except where this cutover would do the same. */
async function dropLeftovers(run: Run, nodes: V1Node[], from: readonly V1Node[], to: readonly V1Node[]) {
  const [old, fresh] = [new Set(from.map(nameOf)), new Set(to.map(nameOf))];
  for (const node of nodes) {
    if (fresh.has(nameOf(node)) || !(old.has(nameOf(node)) || isRetired(node))) await unmark(run.kube, node);
  }
  const stillSurging = (pod: V1Pod) => old.has(pod.spec?.nodeName ?? '') && ownerOf(pod).kind === 'Deployment';
  await settleDetached(run.kube, run.settings.drainSeconds, stillSurging);
}

async function restore({ kube }: Run): Promise<void> {
  for (const node of await listNodes(kube)) if (!isRetired(node)) await unmark(kube, node);
  await resumeAutoscalers(kube);
}

/** Undoes a failed cutover as far as it can, even if one part fails, and gives the error to report. */
async function undo(run: Run, pools: readonly NodePool[], cause: unknown): Promise<unknown> {
  const { kube, settings } = run;
  const failures: string[] = [];
  const attempt = (work: () => Promise<void>) => work().catch((error) => void failures.push(messageOf(error)));
  await attempt(() => settleDetached(kube, settings.drainSeconds));
  for (const pool of pools) await attempt(async () => pool.undo?.(await idleNodes(kube, pool)));
  await attempt(() => restore(run));

  if (cause instanceof Blocked && failures.length === 0) return cause;
  const outcome =
    failures.length === 0
      ? 'The old nodes are back in service. Fix the cause and run this again, or revert the change.'
      : `Undoing failed too: ${[...new Set(failures)].join(' ')} Run this again to resume or finish undoing.`;
  return new EvenkeelError(`${messageOf(cause)}\n${outcome}`);
}

async function idleNodes(kube: Kube, pool: NodePool): Promise<V1Node[]> {
  const { to } = await pool.survey(await listNodes(kube));
  const busy = new Set((await podsOn(kube, to)).filter((pod) => !staysBehind(pod)).map(({ spec }) => spec?.nodeName));
  return to.filter((node) => !busy.has(nameOf(node)));
}
