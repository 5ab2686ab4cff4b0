// Keeps Karpenter from disrupting nodes while a cutover moves their pods. Each change records how to undo it.
import { setTimeout as sleep } from 'node:timers/promises';
import { LAUNCH_LABEL } from '../../contracts/cutover';
import { blocksOf, type JsonObject } from '../../util/json';
import type { NodePool } from '../cutover/pool';
import type { Kube } from '../kube/client';
import { retryConflicts } from '../kube/conflicts';
import { pathOf } from '../kube/paths';
import { say } from '../progress';
import {
  BEFORE,
  claimsOf,
  DO_NOT_DISRUPT,
  listNodePools,
  NODE_CLASSES,
  NODE_POOLS,
  type KarpenterObject,
} from './karpenter-objects';

const SPARED = 'evenkeel/spared';
/** A Karpenter that takes longer than this to read a class is not running, and so disrupts nothing. */
const RESOLVE_SECONDS = 120;

/** A NodePool's spec with a budget that allows no disruption. */
export function held(spec: JsonObject): JsonObject {
  const disruption = { consolidateAfter: 'Never', ...blocksOf(spec.disruption)[0], budgets: [{ nodes: '0' }] };
  return { ...spec, disruption };
}

/** A NodePool's spec with a limit that allows no launch. */
export function closed(spec: JsonObject): JsonObject {
  return { ...spec, limits: { ...blocksOf(spec.limits)[0], cpu: '0' } };
}

export function isClosed({ limits }: { readonly limits?: { readonly cpu?: string | number } }): boolean {
  return String(limits?.cpu) === '0';
}

/**
 * Gives an object a new spec, which `edit` makes from the one that it had before any cutover. `temporarily` records
 * that earlier spec on the object, and `finally` drops the record.
 */
export async function respecify(
  kube: Kube,
  path: string,
  how: 'temporarily' | 'finally',
  edit: (before: JsonObject) => JsonObject = (before) => before,
): Promise<KarpenterObject | undefined> {
  // Karpenter writes to these objects too.
  return retryConflicts(async () => {
    const live = await kube.get<KarpenterObject>(path);
    if (!live) return undefined;
    const { [BEFORE]: before = JSON.stringify(live.spec), ...others } = live.metadata.annotations ?? {};
    const annotations = how === 'temporarily' ? { ...others, [BEFORE]: before } : others;
    const spec = edit(JSON.parse(before) as JsonObject);
    return kube.replace<KarpenterObject>(path, { ...live, metadata: { ...live.metadata, annotations }, spec });
  }, Infinity);
}

/** Protects the nodes that were not launched with `launch`, which Karpenter would replace by evicting their pods. */
export async function spareOthers(kube: Kube, pool: string, launch: unknown): Promise<void> {
  for (const { metadata, status } of await claimsOf(kube, pool)) {
    const path = pathOf('Node', { name: status?.nodeName });
    const node = status?.nodeName && !metadata.deletionTimestamp && (await kube.get<KarpenterObject>(path));
    if (!node) continue;
    const has = (key: string) => node.metadata.annotations?.[key] !== undefined;
    const stale = metadata.labels?.[LAUNCH_LABEL] !== launch;
    if (stale ? has(DO_NOT_DISRUPT) : !has(SPARED)) continue;
    const value = stale ? 'true' : null;
    await kube.patch(path, { metadata: { annotations: { [DO_NOT_DISRUPT]: value, [SPARED]: value } } });
    if (stale) say(`Node ${status.nodeName} differs from pool ${pool}, and is kept until the next cutover.`);
  }
}

/** Puts a held NodePool and its node class back as they were. */
export async function release(kube: Kube, name: string): Promise<void> {
  const recorded = async (path: string) => (await kube.get<KarpenterObject>(path))?.metadata.annotations?.[BEFORE];
  const before = await recorded(`${NODE_POOLS}/${name}`);
  if (!before) return;
  const { template } = JSON.parse(before) as { template: { metadata?: { labels?: Record<string, string> } } };
  const launch = template.metadata?.labels?.[LAUNCH_LABEL];
  if (launch) await spareOthers(kube, name, launch);
  const nodeClass = `${NODE_CLASSES}/${name}`;
  if (await recorded(nodeClass)) await respecify(kube, nodeClass, 'finally');
  // Karpenter judges drift by the class's status. Until that has the old image again, every good node looks drifted.
  for (let second = 0; launch && second < RESOLVE_SECONDS; second++) {
    const live = await kube.get<KarpenterObject>(nodeClass);
    const ready = live?.status?.conditions?.find(({ type }) => type === 'Ready');
    if (ready?.observedGeneration === live?.metadata.generation) break;
    await sleep(1000);
  }
  await respecify(kube, `${NODE_POOLS}/${name}`, 'finally');
  say(`Restored Karpenter's NodePool ${name}.`);
}

/** A pool of no nodes, which ends any hold that a killed cutover left on a NodePool that is no longer in the goal. */
export function strayHolds(kube: Kube, inGoal: readonly string[]): NodePool {
  const releaseAll = async () => {
    for (const {
      metadata: { name = '' },
    } of (await listNodePools(kube)) ?? []) {
      if (!inGoal.includes(name)) await release(kube, name);
    }
  };
  const survey = () => ({ from: [], to: [], wanted: 0 });
  return { name: 'Karpenter', launchesOnDemand: true, survey, prepare: releaseAll, undo: releaseAll };
}
