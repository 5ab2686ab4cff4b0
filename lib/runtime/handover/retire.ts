import { HANDOVER_LABEL } from '../../contracts/gate';
import { type Traffic } from '../../contracts/traffic';
import { selectorText } from '../../kubernetes/labels';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import type { V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { isReady } from '../kube/pods';
import { deletePods, leaveServices, servicesSelecting } from '../kube/retire';
import { waitWhile } from '../progress';

const SUCCESSOR_SECONDS = 60;

/** Deletes bare pods once other pods serve their Services, and no proxy sends them requests. */
export async function retirePods(
  kube: Kube,
  pods: readonly V1Pod[],
  drainSeconds: number,
  traffic?: Traffic,
): Promise<void> {
  for (const pod of pods.filter(isReady)) {
    await waitWhile(() => whyNeeded(kube, pod), {
      timeoutSeconds: SUCCESSOR_SECONDS,
      onTimeout: (reason) =>
        `${reason} So that pod stays. Give the new pods the labels that the Service selects, then apply again.`,
    });
  }
  await leaveServices(kube, pods, drainSeconds, traffic);
  await stopPods(kube, pods);
}

/** Deletes bare pods at once, and leaves an event that says why. */
export async function stopPods(kube: Kube, pods: readonly V1Pod[]): Promise<void> {
  for (const { metadata } of pods) {
    await recordEvent(kube, 'Pod', metadata, { reason: 'HandedOver', message: 'A Deployment takes its place.' });
  }
  await deletePods(kube, pods);
}

/** Names a Service that would have no ready pod without this one, if there is such a Service. */
async function whyNeeded(kube: Kube, pod: V1Pod): Promise<string | undefined> {
  const { name, namespace } = pod.metadata ?? {};
  for (const { metadata, spec } of await servicesSelecting(kube, pod)) {
    const labelSelector = `${selectorText({ matchLabels: spec?.selector })},!${HANDOVER_LABEL}`;
    const successors = await kube.list<V1Pod>(pathOf('Pod', { namespace }), { labelSelector });
    if (!successors.some(isReady)) return `Service ${metadata?.name} selects no ready pod but ${name}.`;
  }
  return undefined;
}
