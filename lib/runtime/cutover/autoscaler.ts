import type { Kube } from '../kube/client';
import type { V1Deployment } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say } from '../progress';

/** The annotation in which a paused autoscaler keeps the replica count to go back to. */
const PAUSED = 'evenkeel/paused-replicas';

export async function pauseAutoscalers(kube: Kube): Promise<void> {
  for (const { metadata, spec } of await autoscalers(kube)) {
    if (!spec?.replicas) continue;
    const annotations = { [PAUSED]: String(spec.replicas) };
    await kube.patch(pathOf('Deployment', metadata), { metadata: { annotations }, spec: { replicas: 0 } });
    say(`Paused the autoscaler ${metadata?.namespace}/${metadata?.name}.`);
  }
}

export async function resumeAutoscalers(kube: Kube): Promise<void> {
  for (const { metadata, spec } of await autoscalers(kube)) {
    const recorded = metadata?.annotations?.[PAUSED];
    if (recorded === undefined) continue;
    // If someone has set a replica count since the pause, that count is kept.
    const replicas = spec?.replicas || Number(recorded);
    await kube.patch(pathOf('Deployment', metadata), {
      metadata: { annotations: { [PAUSED]: null } },
      spec: { replicas },
    });
    say(`Restored the autoscaler ${metadata?.namespace}/${metadata?.name} (replicas: ${replicas}).`);
  }
}

async function autoscalers(kube: Kube): Promise<V1Deployment[]> {
  return (await kube.list<V1Deployment>(pathOf('Deployment'))).filter(({ metadata, spec }) => {
    const { app, 'app.kubernetes.io/name': name = app } = metadata?.labels ?? {};
    const images = spec?.template.spec?.containers.map(({ image }) => image ?? '') ?? [];
    return (
      /^(\w+-)?cluster-autoscaler$/.test(name ?? '') ||
      images.some((image) => /(^|\/)cluster-autoscaler(-a[mr][dm]64)?[:@]/.test(image))
    );
  });
}
