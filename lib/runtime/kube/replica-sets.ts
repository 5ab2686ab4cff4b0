import { selectorText } from '../../kubernetes/labels';
import type { Kube } from './client';
import type { V1Deployment, V1ReplicaSet } from './objects';
import { pathOf } from './paths';
import { controllerOf } from './pods';

export async function ownReplicaSets(kube: Kube, { metadata, spec }: V1Deployment): Promise<V1ReplicaSet[]> {
  const path = pathOf('ReplicaSet', { namespace: metadata?.namespace });
  const sets = await kube.list<V1ReplicaSet>(path, { labelSelector: selectorText(spec?.selector) });
  return sets.filter((set) => controllerOf(set)?.uid === metadata?.uid);
}

/** A Deployment's is that of its newest ReplicaSet. */
export function revisionNumber({ metadata }: V1Deployment | V1ReplicaSet): number {
  return Number(metadata?.annotations?.['deployment.kubernetes.io/revision'] ?? 0);
}
