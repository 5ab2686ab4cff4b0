import { coerce, lt } from 'semver';
import { POOL_LABEL } from '../../contracts/cutover';
import type { EksGoal } from '../../contracts/eks';
import { minorOf } from '../../kubernetes/version-skew';
import type { Blocker, Move } from '../cutover/classify';
import { describe } from '../cutover/owners';
import type { Kube } from '../kube/client';
import type { V1Deployment, V1Node } from '../kube/objects';
import { pathOf } from '../kube/paths';
import {
  DO_NOT_DISRUPT,
  listNodePools,
  NODE_CLASSES,
  NODE_POOLS,
  nodePoolOf,
  type KarpenterObject,
} from './karpenter-objects';

/** The oldest Karpenter for each minor version of Kubernetes, newest first, from Karpenter's compatibility table. */
const OLDEST = [
  [36, '1.13.0'],
  [35, '1.9.0'],
  [34, '1.6.0'],
  [33, '1.5.0'],
  [32, '1.2.0'],
] as const;

type NodePool = KarpenterObject<{
  readonly template?: { readonly spec?: { readonly nodeClassRef?: { readonly name?: string } } };
  readonly disruption?: { readonly budgets?: readonly { nodes?: string; schedule?: string; reasons?: string[] }[] };
}>;
type NodeClass = KarpenterObject<{ readonly amiSelectorTerms?: readonly { readonly alias?: string }[] }>;

/** An image alias follows the control plane's version, so Karpenter would find all its nodes drifted at once. */
export async function driftingKarpenterPools(kube: Pick<Kube, 'get'>, nodes: readonly V1Node[]): Promise<Blocker[]> {
  const blockers: Blocker[] = [];
  for (const name of new Set(nodes.flatMap((node) => nodePoolOf(node) ?? []))) {
    const { spec } = (await kube.get<NodePool>(`${NODE_POOLS}/${name}`)) ?? {};
    const frozen = spec?.disruption?.budgets?.some(
      ({ nodes, schedule, reasons }) =>
        /^0%?$/.test(nodes ?? '') && !schedule && (reasons?.includes('Drifted') ?? true),
    );
    const className = spec?.template?.spec?.nodeClassRef?.name;
    const nodeClass = className && (await kube.get<NodeClass>(`${NODE_CLASSES}/${className}`));
    const pinned = nodeClass && nodeClass.spec?.amiSelectorTerms?.every(({ alias }) => !alias);
    if (frozen || pinned) continue;
    blockers.push({
      subject: `Karpenter's NodePool ${name}`,
      problem:
        'would replace its nodes as soon as the control plane moves. Select its AMI by id, or give it a budget of 0.',
      override: ['karpenter', name],
    });
  }
  return blockers;
}

/** Whether the Karpenter that the user runs is too old for `version`. */
export async function outdatedKarpenter(kube: Kube, version: string): Promise<Blocker[]> {
  const [, oldest] = OLDEST.find(([minor]) => minorOf(version) >= minor) ?? [];
  const labelSelector = 'app.kubernetes.io/name=karpenter';
  return (await kube.list<V1Deployment>(pathOf('Deployment'), { labelSelector })).flatMap(({ metadata }) => {
    const running = coerce(metadata?.labels?.['app.kubernetes.io/version']);
    if (!oldest || !running || !lt(running, oldest)) return [];
    const problem = `is too old for Kubernetes ${version}, which needs ${oldest}. Upgrade it first.`;
    return { subject: `Karpenter ${running.version}`, problem, override: ['addons', 'karpenter'] as const };
  });
}

/** What would keep the cutover from writing the Karpenter pools. */
export async function karpenterPoolProblems(kube: Kube, { karpenter = [], installsKarpenter }: EksGoal) {
  if (karpenter.length === 0) return [];
  const live = await listNodePools(kube);
  return karpenter.flatMap(({ pool }): Blocker[] => {
    const subject = `Pool ${pool}`;
    if (!live) {
      const problem = 'needs Karpenter 1.0 or later, which this cluster does not run.';
      return installsKarpenter ? [] : [{ subject, problem }];
    }
    const namesake = live.find(({ metadata }) => metadata.name === pool && !metadata.labels?.[POOL_LABEL]);
    const problem =
      'has the name of a NodePool that evenkeel did not make. Rename the pool, and put that one in takeOver.nodePools.';
    return namesake ? [{ subject, problem }] : [];
  });
}

/** Karpenter waits for a pod with this annotation to end by itself, and a cutover would not. */
export function undisruptable(moves: readonly Move[]): Blocker[] {
  return moves
    .filter(({ pod, mayBeDown }) => pod.metadata?.annotations?.[DO_NOT_DISRUPT] === 'true' && !mayBeDown)
    .map(({ owner }) => ({
      subject: describe(owner),
      problem: `has a pod with ${DO_NOT_DISRUPT}, which the cutover would stop. Wait for it to end.`,
      override: ['downtime', `${owner.namespace}/${owner.name}`],
    }));
}
