// Detaching a pod removes some of its labels, so that its controller replaces it while it keeps running.
import type { Kube } from '../kube/client';
import type { V1OwnerReference, V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { controllerOf } from '../kube/pods';

/** The key of the label that marks a detached pod, and of the annotation that holds its labels and owner. */
export const MOVING = 'evenkeel/moving';
export const TEMPLATE_HASH = 'pod-template-hash';

interface Original {
  readonly version: 1;
  readonly labels: Record<string, string>;
  readonly owner: V1OwnerReference;
}

export function isDetached(pod: V1Pod): boolean {
  return pod.metadata?.annotations?.[MOVING] !== undefined;
}

/** The pod with the labels and controller that it had before any cutover touched it. */
export function asFound(pod: V1Pod): V1Pod {
  if (!isDetached(pod)) return pod;
  const { labels, owner } = JSON.parse(pod.metadata?.annotations?.[MOVING] ?? '') as Original;
  return { ...pod, metadata: { ...pod.metadata, labels, ownerReferences: [owner] } };
}

/** Records a pod's labels and owner, and drops labels in the same write. `pod` must come from `asFound`. */
export async function detach(kube: Kube, pod: V1Pod, drop: readonly string[]): Promise<void> {
  const original = { version: 1, labels: pod.metadata?.labels, owner: controllerOf(pod) };
  await kube.patch(pathOf('Pod', pod.metadata), {
    metadata: {
      uid: pod.metadata?.uid,
      labels: { [MOVING]: 'true', ...Object.fromEntries(drop.map((key) => [key, null])) },
      annotations: { [MOVING]: JSON.stringify(original) },
    },
  });
}

/** Gives a pod its labels back, so that its controller adopts it again. */
export async function reattach(kube: Kube, pod: V1Pod): Promise<void> {
  const labels = { ...asFound(pod).metadata?.labels, [MOVING]: null };
  await kube.patch(pathOf('Pod', pod.metadata), { metadata: { labels, annotations: { [MOVING]: null } } });
}
