import type { KubeConnection } from '../contracts/connection';
import { HANDOVER_LABEL } from '../contracts/gate';
import type { HandoverGoal } from '../contracts/handover';
import { isFormerPod } from '../runtime/handover/claim';
import { Kube } from '../runtime/kube/client';
import { recordEvent } from '../runtime/kube/events';
import type { V1Pod, V1Service } from '../runtime/kube/objects';
import { pathOf } from '../runtime/kube/paths';
import { isReady, selectorText } from '../runtime/kube/pods';
import { deletePods, leaveServices, servicesSelecting } from '../runtime/kube/retire';
import { say, waitWhile } from '../runtime/progress';
import { runStep } from '../runtime/step';

const SUCCESSOR_SECONDS = 60;

runStep<HandoverGoal, { kube: KubeConnection }>(async ({ goal, secrets, phase }) => {
  const kube = new Kube(phase === 'destroy' ? goal.connection : secrets.kube);
  if (phase === 'destroy') return deletePods(kube, await claimedPods(kube, goal));
  await claim(kube, goal);
  if (goal.action === 'claim') return;

  const pods = await claimedPods(kube, goal);
  if (goal.action === 'retire') {
    for (const pod of pods) await awaitSuccessor(kube, pod);
    await leaveServices(kube, pods, goal.drainSeconds);
  }
  for (const { metadata } of pods) {
    await recordEvent(kube, 'Pod', metadata, { reason: 'HandedOver', message: 'A Deployment takes its place.' });
  }
  await deletePods(kube, pods);
});

async function claim(kube: Kube, goal: HandoverGoal): Promise<void> {
  for (const pod of await podsNear(kube, goal)) {
    if (pod.metadata?.labels?.[HANDOVER_LABEL] || !isFormerPod(pod, goal)) continue;
    await kube.patch(pathOf('Pod', pod.metadata), { metadata: { labels: { [HANDOVER_LABEL]: goal.id } } });
    say(`Pod ${pod.metadata?.name} will hand over to a Deployment.`);
  }
}

async function claimedPods(kube: Kube, goal: HandoverGoal): Promise<V1Pod[]> {
  return podsNear(kube, goal, { labelSelector: `${HANDOVER_LABEL}=${goal.id}` });
}

async function podsNear(kube: Kube, { pods }: HandoverGoal, query = {}): Promise<V1Pod[]> {
  const namespaces = [...new Set(pods.map(({ namespace }) => namespace))];
  return (
    await Promise.all(namespaces.map((namespace) => kube.list<V1Pod>(pathOf('Pod', { namespace }), query)))
  ).flat();
}

/** A Service that selects only the old pod would be left with nothing. */
async function awaitSuccessor(kube: Kube, pod: V1Pod): Promise<void> {
  const { name, namespace } = pod.metadata ?? {};
  const abandoned = async ({ spec }: V1Service) => {
    const labelSelector = `${selectorText({ matchLabels: spec?.selector })},!${HANDOVER_LABEL}`;
    return !(await kube.list<V1Pod>(pathOf('Pod', { namespace }), { labelSelector })).some(isReady);
  };
  await waitWhile(
    async () => {
      for (const service of isReady(pod) ? await servicesSelecting(kube, pod) : []) {
        if (await abandoned(service)) return `Service ${service.metadata?.name} selects no ready pod but ${name}.`;
      }
      return undefined;
    },
    {
      timeoutSeconds: SUCCESSOR_SECONDS,
      onTimeout: (reason) =>
        `${reason} So that pod stays. Give the new pods the labels that the Service selects, then apply again.`,
    },
  );
}
