import { setTimeout as sleep } from 'node:timers/promises';
import { stopOf } from '../../contracts/pod-stop';
import { joiningSeconds, trafficIn, trafficOf, type Traffic } from '../../contracts/traffic';
import { Fields } from '../../kubernetes/fields';
import { refusal, type Kube } from '../kube/client';
import type { V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { isReady } from '../kube/pods';
import { leaveServices } from '../kube/retire';
import { say } from '../progress';
import type { Move } from './classify';
import { detach, MOVING, reattach, TEMPLATE_HASH } from './detach';
import { secondsReady } from './nodes';
import { census, describe, hasReplicas, ownerOf, shortfall } from './owners';
import type { Run } from './run';

/** Called while the scheduler finds no node with room for a replacement. */
export type MakeRoom = () => Promise<void>;

/** Has the ReplicaSet start another pod while this one keeps serving. Nothing that a user declared is edited. */
export async function startReplacement(run: Run, move: Move, makeRoom: MakeRoom): Promise<void> {
  await detach(run.kube, move.pod, [TEMPLATE_HASH]);
  await awaitAvailable(run, move, Math.max(move.serving, 1), makeRoom);
}

/** Stops a pod, and waits for its replacement if that was not started first. */
export async function moveOut(run: Run, move: Move, makeRoom: MakeRoom): Promise<void> {
  const { pod, owner, way, budgets, leavesFirst } = move;
  if (way !== 'evict') return stop(run, move);

  const evictAndWait = async () => {
    await awaitAvailable(run, move, move.quorum, makeRoom);
    await stop(run, move);
    await awaitAvailable(run, move, move.serving, makeRoom, pod);
  };
  // A budget paces evictions by itself, unless it is overridden or the pod slips out from under it first.
  // It also counts a pod as soon as that is Ready, which is too soon for a balancer.
  if (budgets.length > 0 && !leavesFirst && !move.overridesBudget && !move.traffic.balancerSeconds)
    return evictAndWait();
  const shared = budgets[0] ? `budget ${owner.namespace}/${budgets[0].metadata?.name}` : describe(owner);
  await run.inTurn(shared, 1, evictAndWait);
}

export async function awaitGone(run: Run, pod: V1Pod): Promise<void> {
  const { namespace, name } = pod.metadata ?? {};
  await run.wait('podTimeoutSeconds', async () =>
    (await exists(run, pod)) ? `Waiting for pod ${namespace}/${name} to stop.` : undefined,
  );
}

async function exists({ kube }: Run, { metadata }: V1Pod): Promise<boolean> {
  return (await kube.get<V1Pod>(pathOf('Pod', metadata)))?.metadata?.uid === metadata?.uid;
}

/** Time that a pod is meant to spend on its last requests does not count against `podTimeoutSeconds`. */
async function outlastRequests(run: Run, pod: V1Pod, traffic: Traffic): Promise<void> {
  const end = Date.now() + (trafficOf(traffic) ? stopOf(Fields.live(pod.spec)).serves : 0) * 1000;
  if (end - Date.now() < (run.settings.podTimeoutSeconds / 2) * 1000) return;
  while (Date.now() < end && (await exists(run, pod))) await sleep(1000, undefined, { signal: run.signal });
}

/**
 * Deals with the pods that an unfinished cutover left detached. Those that have a Ready replacement are retired
 * gently, which their controller would not do. The others are given back to it.
 */
export async function settleDetached(kube: Kube, drainSeconds: number, skip = (_pod: V1Pod) => false): Promise<void> {
  const listed = await kube.list<V1Pod>(pathOf('Pod'), { labelSelector: MOVING });
  const pods = listed.filter((pod) => !pod.metadata?.deletionTimestamp && !skip(pod));
  const spare: { pods: V1Pod[]; traffic: Traffic }[] = [];
  for (const [key, owner] of new Map(pods.map((pod) => [describe(ownerOf(pod)), ownerOf(pod)]))) {
    const now = await census(kube, owner);
    const own = pods.filter((pod) => describe(ownerOf(pod)) === key);
    own.sort((a, b) => Number(isReady(b)) - Number(isReady(a)));
    const needed = own.splice(0, Math.max(0, now.replicas - now.pods.filter(isReady).length));
    for (const pod of needed) await reattach(kube, pod);
    spare.push({ pods: own, traffic: trafficIn(now.object?.metadata?.annotations) });
  }
  await Promise.all(spare.map(({ pods, traffic }) => leaveServices(kube, pods, drainSeconds, traffic)));
  for (const pod of spare.flatMap(({ pods }) => pods)) await remove(kube, pod);
}

async function stop(run: Run, { pod, owner, way, leavesFirst, traffic, overridesBudget }: Move): Promise<void> {
  if (leavesFirst) {
    // Leaving its Services may take the pod out of its disruption budget, so the eviction is tried as a dry run first.
    if (!overridesBudget) await evict(run, pod, { dryRun: ['All'] });
    if (way === 'evict') await detach(run.kube, pod, []);
    await leaveServices(run.kube, [pod], run.settings.drainSeconds, traffic);
  }
  await (overridesBudget ? remove(run.kube, pod) : evict(run, pod));
  say(`Evicted pod ${pod.metadata?.name} of ${describe(owner)}.`);
  await outlastRequests(run, pod, traffic);
}

async function evict(run: Run, { metadata }: V1Pod, options = {}): Promise<void> {
  const { namespace, name, uid } = metadata ?? {};
  const path = `${pathOf('Pod', metadata)}/eviction`;
  const deleteOptions = { preconditions: { uid }, ...options };
  const eviction = { apiVersion: 'policy/v1', kind: 'Eviction', metadata: { namespace, name }, deleteOptions };
  await run.wait('podTimeoutSeconds', async () => {
    // This read also rides out a restart and renews credentials, which a single send does not.
    const live = await run.kube.get<V1Pod>(pathOf('Pod', metadata));
    if (live?.metadata?.uid !== uid || live?.metadata?.deletionTimestamp) return undefined;
    const response = await run.kube.send('POST', path, eviction).catch(() => ({ status: 503, body: 'no answer' }));
    if (response.status < 300) return undefined;
    const failure = refusal('POST', path, response);
    const passing = [401, 404, 409, 429].includes(response.status) || response.status >= 500;
    if (!passing && !response.body.includes('NamespaceTerminating')) throw failure;
    const budget = /The disruption budget [^"]+/.exec(response.body)?.[0];
    return `Pod ${namespace}/${name} cannot be evicted yet. ${budget ? `${budget}.` : failure.message}`;
  });
}

function remove(kube: Kube, { metadata }: V1Pod): Promise<void> {
  return kube.delete(pathOf('Pod', metadata), { preconditions: { uid: metadata?.uid } });
}

async function awaitAvailable(run: Run, { owner, traffic }: Move, count: number, makeRoom: MakeRoom, besides?: V1Pod) {
  await run.wait('podTimeoutSeconds', async () => {
    const now = await census(run.kube, owner);
    // An autoscaler may have lowered the owner's replica count since the plan was made.
    const needed = hasReplicas(owner.kind) ? Math.min(count, now.replicas) : count;
    const others = now.available.filter(({ metadata }) => metadata?.uid !== besides?.metadata?.uid);
    const available = others.length;
    if (available >= needed) {
      const noticed = others.filter((pod) => !traffic.balancerSeconds || secondsReady(pod) >= joiningSeconds(traffic));
      return noticed.length >= needed
        ? undefined
        : `Giving the balancer of ${describe(owner)} time to notice a new pod.`;
    }
    const reason = shortfall(now);
    if (/Insufficient |Too many pods/.test(reason)) await makeRoom();
    return `${describe(owner)} has ${available} of ${needed} pods: ${reason}.`;
  });
}
