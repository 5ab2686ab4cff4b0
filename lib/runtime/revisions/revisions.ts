// Kubernetes keeps each of a workload's recent templates, as a ReplicaSet or a ControllerRevision. Steps label those
// with how their rollout ended. Annotations would not do: `kubectl rollout undo` copies them on to later revisions.
import { selectorText } from '../../kubernetes/labels';
import type { WorkloadKind } from '../../kubernetes/rollout-status';
import type { Kube } from '../kube/client';
import type { V1ControllerRevision, V1Deployment, V1ObjectMeta, V1PodTemplateSpec } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { controllerOf } from '../kube/pods';
import { ownReplicaSets, revisionNumber } from '../kube/replica-sets';

export type Outcome = 'rolled-out' | 'failed-rollout' | 'failed-check' | 'undone';

const OUTCOME = 'evenkeel/outcome';
/** The number that the revision had then. It gets a new one each time that the workload returns to it. */
const OUTCOME_OF = 'evenkeel/outcome-of-revision';
/** With a hash after it: a health check that has yet to pass. */
const AWAITS = 'evenkeel/awaits-';
/** On a revision that a step went back to: the hash of the configuration that failed. */
const INSTEAD_OF = 'evenkeel/instead-of';

export interface Ending {
  readonly outcome: Outcome;
  /** The ids of the health checks that have yet to pass. */
  readonly awaits?: readonly string[];
  readonly insteadOf?: string;
}

export interface Revision extends Partial<Ending> {
  readonly kind: 'ReplicaSet' | 'ControllerRevision';
  readonly metadata: V1ObjectMeta;
  readonly number: number;
  /** The numbers that it had before the workload returned to it. Only a Deployment's revisions tell. */
  readonly formerNumbers?: readonly number[];
  readonly template: V1PodTemplateSpec;
  /** How many of its pods are available. Only a Deployment's revisions tell. */
  readonly available?: number;
}

/** Newest first. An ending from before the workload last returned to a revision is left out. */
export async function revisionsOf(kube: Kube, kind: WorkloadKind, workload: V1Deployment): Promise<Revision[]> {
  const stored = kind === 'Deployment' ? await replicaSets(kube, workload) : await controllerRevisions(kube, workload);
  return stored.map((revision) => ({ ...revision, ...endingOf(revision) })).sort((a, b) => b.number - a.number);
}

async function replicaSets(kube: Kube, deployment: V1Deployment): Promise<Revision[]> {
  return (await ownReplicaSets(kube, deployment)).map((set) => {
    const { metadata, spec } = set.spec?.template ?? {};
    const { 'pod-template-hash': _hash, ...labels } = metadata?.labels ?? {};
    return {
      kind: 'ReplicaSet',
      metadata: set.metadata ?? {},
      number: revisionNumber(set),
      formerNumbers: set.metadata?.annotations?.['deployment.kubernetes.io/revision-history']?.split(',').map(Number),
      template: { metadata: { ...metadata, labels }, spec },
      available: set.status?.availableReplicas ?? 0,
    };
  });
}

async function controllerRevisions(kube: Kube, { metadata, spec }: V1Deployment): Promise<Revision[]> {
  const path = pathOf('ControllerRevision', { namespace: metadata?.namespace });
  const all = await kube.list<V1ControllerRevision>(path, { labelSelector: selectorText(spec?.selector) });
  return all
    .filter((stored) => controllerOf(stored)?.uid === metadata?.uid)
    .map((stored) => {
      const template = (stored.data as V1Deployment).spec?.template;
      return {
        kind: 'ControllerRevision',
        metadata: stored.metadata ?? {},
        number: stored.revision,
        template: { metadata: template?.metadata, spec: template?.spec },
      };
    });
}

function endingOf({ metadata: { labels = {} }, number }: Revision): Partial<Ending> {
  const awaits = Object.keys(labels).flatMap((key) => (key.startsWith(AWAITS) ? key.slice(AWAITS.length) : []));
  const ending = labels[OUTCOME_OF] === String(number) && { outcome: labels[OUTCOME] as Outcome, awaits };
  return { ...ending, insteadOf: labels[INSTEAD_OF] };
}

/** Replaces the record of how a revision ended. */
export async function recordEnding(
  kube: Kube,
  revision: Revision,
  { outcome, awaits = [], insteadOf }: Ending,
): Promise<void> {
  const earlier = Object.keys(revision.metadata.labels ?? {}).filter((key) => key.startsWith(AWAITS));
  await label(kube, revision, {
    ...Object.fromEntries([...earlier.map((key) => [key, null]), ...awaits.map((check) => [AWAITS + check, ''])]),
    [OUTCOME]: outcome,
    [OUTCOME_OF]: String(revision.number),
    [INSTEAD_OF]: insteadOf ?? null,
  });
}

/** Leaves the rest of the record alone, since a revision's checks run side by side. */
export function recordPassedCheck(kube: Kube, revision: Revision, check: string): Promise<void> {
  return label(kube, revision, { [AWAITS + check]: null });
}

async function label(kube: Kube, { kind, metadata }: Revision, labels: object): Promise<void> {
  await kube.patch(pathOf(kind, metadata), { metadata: { labels } });
}

/** The newest revision before the current one that rolled out and passed all its checks. */
export function lastGood(revisions: readonly Revision[]): Revision | undefined {
  return revisions.slice(1).find(({ outcome, awaits }) => outcome === 'rolled-out' && !awaits?.length);
}
