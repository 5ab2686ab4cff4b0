import { selectorText } from '../../kubernetes/labels';
import type { Kube } from '../kube/client';
import type { V1Deployment, V1Node, V1Pod, V1ReplicaSet, V1StatefulSet } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { controllerOf, isReady } from '../kube/pods';
import { asFound, isDetached, TEMPLATE_HASH } from './detach';
import { podsOn, secondsReady } from './nodes';

/** What keeps a pod running. For a bare pod it is the pod itself. */
export interface Owner {
  readonly kind: string;
  readonly namespace: string;
  readonly name: string;
}

/** The current replica count and pods of an owner. */
export interface Census {
  readonly object?: V1Deployment | V1ReplicaSet | V1StatefulSet;
  readonly replicas: number;
  /** The owner's pods, except those that are detached. */
  readonly pods: readonly V1Pod[];
  /** Those of them that have been Ready for `minReadySeconds`. */
  readonly available: readonly V1Pod[];
}

export const describe = ({ kind, namespace, name }: Owner): string => `${kind} ${namespace}/${name}`;

export function ownerOf(pod: V1Pod): Owner {
  const found = asFound(pod);
  const { namespace = '', name = '', labels } = found.metadata ?? {};
  const controller = controllerOf(found);
  if (!controller) return { kind: 'Pod', namespace, name };
  const suffix = `-${labels?.[TEMPLATE_HASH]}`;
  return controller.kind === 'ReplicaSet' && controller.name.endsWith(suffix)
    ? { kind: 'Deployment', namespace, name: controller.name.slice(0, -suffix.length) }
    : { kind: controller.kind, namespace, name: controller.name };
}

/** The kinds of owner whose replica count can be read. */
export const hasReplicas = (kind: string) => kind === 'Deployment' || kind === 'ReplicaSet' || kind === 'StatefulSet';

export async function census(kube: Kube, owner: Owner): Promise<Census> {
  const { kind, namespace } = owner;
  const object = hasReplicas(kind) ? await kube.get<NonNullable<Census['object']>>(pathOf(kind, owner)) : undefined;
  const labelSelector = selectorText(object?.spec?.selector);
  const listed = await kube.list<V1Pod>(pathOf('Pod', { namespace }), { labelSelector });
  // Selectors may overlap, as those of a Deployment and its canary often do.
  const pods = listed.filter((pod) => !isDetached(pod) && describe(ownerOf(pod)) === describe(owner));
  const settled = object?.spec?.minReadySeconds ?? 0;
  const available = pods.filter((pod) => isReady(pod) && (settled === 0 || secondsReady(pod) >= settled));
  return { object, replicas: object?.spec?.replicas ?? pods.length, pods, available };
}

/** Why an owner is short of pods, in the cluster's own words. */
export function shortfall({ object, pods }: Census): string {
  const refused = object?.status?.conditions?.find(({ type }) => type === 'ReplicaFailure')?.message;
  const pod = pods.find((pod) => !isReady(pod) && !pod.metadata?.deletionTimestamp);
  if (refused || !pod) return refused ?? 'no new pod is available yet';
  const { conditions = [], initContainerStatuses = [], containerStatuses = [] } = pod.status ?? {};
  const unplaced = conditions.find(({ type, status }) => type === 'PodScheduled' && status === 'False')?.message;
  const waiting = [...initContainerStatuses, ...containerStatuses].find(({ state }) => state?.waiting)?.state?.waiting;
  const reason = unplaced ?? [waiting?.reason, waiting?.message].filter(Boolean).join(': ');
  return `pod ${pod.metadata?.name} is not Ready${reason ? ` (${reason})` : ''}`;
}

export async function readyDaemonsOn(kube: Kube, nodes: readonly V1Node[]): Promise<V1Pod[]> {
  return (await podsOn(kube, nodes)).filter((pod) => ownerOf(pod).kind === 'DaemonSet' && isReady(pod));
}
