import { setTimeout as sleep } from 'node:timers/promises';
import { missingSeconds } from '../../contracts/pod-stop';
import { type Traffic, trafficIn } from '../../contracts/traffic';
import { Fields } from '../../kubernetes/fields';
import { selects } from '../../kubernetes/labels';
import { say, waitWhile } from '../progress';
import type { Kube } from './client';
import type { V1Pod, V1Service } from './objects';
import { pathOf } from './paths';

/** The longest pause between a Kubernetes client's attempts to watch again. Until then a proxy has the old endpoints. */
const RECONNECT_SECONDS = 60;

export async function servicesSelecting(kube: Kube, pod: V1Pod): Promise<V1Service[]> {
  const services = await kube.list<V1Service>(pathOf('Service', { namespace: pod.metadata?.namespace }));
  return services.filter(({ spec }) => selects(spec?.selector ?? {}, pod.metadata?.labels ?? {}));
}

/**
 * Takes pods that no controller owns out of their Services, and gives the proxies time to notice.
 * A pod with no preStop hook stops while connections are still being sent to it, unless this comes first.
 * The wait is longer where the pod's annotations, or `traffic`, ask for more than the pod's own hooks give.
 */
export async function leaveServices(
  kube: Kube,
  pods: readonly V1Pod[],
  drainSeconds: number,
  traffic: Traffic = {},
): Promise<void> {
  for (const pod of pods) {
    const services = await servicesSelecting(kube, pod);
    // One label a Service is enough, and the fewer that go, the fewer network policies stop matching.
    const keys = services.map(({ spec }) => Object.keys(spec?.selector ?? {})[0]);
    const labels = Object.fromEntries(keys.map((key) => [key, null]));
    if (keys.length > 0) await kube.patch(pathOf('Pod', pod.metadata), { metadata: { labels } });
    for (const { metadata } of services) say(`Took pod ${pod.metadata?.name} out of Service ${metadata?.name}.`);
  }
  const missing = pods.map(({ metadata, spec }) =>
    missingSeconds(Fields.live(spec), { ...trafficIn(metadata?.annotations), ...traffic }),
  );
  const seconds = Math.max(drainSeconds, ...missing);
  if (seconds > drainSeconds) say(`Giving load balancers and long requests ${seconds} s before the pod stops.`);
  if (pods.length > 0) await awaitProxies(kube, seconds);
}

async function awaitProxies(kube: Kube, drainSeconds: number): Promise<void> {
  await sleep(drainSeconds * 1000);
  const left = () => kube.lastOutage + RECONNECT_SECONDS * 1000 - Date.now();
  if (left() > 0) say(`The API server was away. Giving proxies up to ${RECONNECT_SECONDS} s to find it again.`);
  while (left() > 0) await sleep(left());
}

/** Deletes exactly these pods, and waits until they are gone. */
export async function deletePods(kube: Kube, pods: readonly V1Pod[]): Promise<void> {
  for (const { metadata } of pods) {
    await kube.delete(pathOf('Pod', metadata), { preconditions: { uid: metadata?.uid } });
  }
  for (const { metadata, spec } of pods) {
    const timeoutSeconds = (spec?.terminationGracePeriodSeconds ?? 30) + 120;
    await waitWhile(
      async () => {
        const live = await kube.get<V1Pod>(pathOf('Pod', metadata));
        return live?.metadata?.uid === metadata?.uid ? `Waiting for pod ${metadata?.name} to stop.` : undefined;
      },
      {
        timeoutSeconds,
        onTimeout: () =>
          `Pod ${metadata?.name} has not stopped after ${timeoutSeconds} s. Check its node and finalizers, then apply again.`,
      },
    );
  }
}
