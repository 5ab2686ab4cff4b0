import { selectorText } from '../../kubernetes/labels';
import type { WorkloadKind } from '../../kubernetes/rollout-status';
import type { Kube } from '../kube/client';
import type { V1DaemonSet, V1Deployment, V1Pod, V1StatefulSet } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { controllerOf } from '../kube/pods';
import { ownReplicaSets, revisionNumber } from '../kube/replica-sets';

export type AnyWorkload = V1Deployment & V1StatefulSet & V1DaemonSet;

/** A workload's pods, split by whether they run its latest template. */
export async function podsOf(
  kube: Kube,
  kind: WorkloadKind,
  workload: AnyWorkload,
): Promise<{ current: V1Pod[]; old: V1Pod[] }> {
  const { namespace, uid, annotations } = workload.metadata ?? {};
  const query = { labelSelector: selectorText(workload.spec?.selector) };
  const ownSets = kind === 'Deployment' ? await ownReplicaSets(kube, workload) : [];
  const latest = ownSets.find((set) => revisionNumber(set) === revisionNumber(workload));
  const owners = new Set([uid, ...ownSets.map(({ metadata }) => metadata?.uid)]);
  const pods = (await kube.list<V1Pod>(pathOf('Pod', { namespace }), query)).filter((pod) =>
    owners.has(controllerOf(pod)?.uid),
  );

  const isCurrent = (pod: V1Pod) => {
    const labels = pod.metadata?.labels ?? {};
    if (kind === 'Deployment') return controllerOf(pod)?.uid === latest?.metadata?.uid;
    if (kind === 'StatefulSet') return labels['controller-revision-hash'] === workload.status?.updateRevision;
    return labels['pod-template-generation'] === annotations?.['deprecated.daemonset.template.generation'];
  };
  return { current: pods.filter(isCurrent), old: pods.filter((pod) => !isCurrent(pod)) };
}
