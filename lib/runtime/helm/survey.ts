import type { Release } from '../../contracts/helm';
import { RenderedChart } from '../../passes/rendered/rendered-chart';
import { surveyKey, type Running, type Survey } from '../../passes/rendered/running';
import type { Kube } from '../kube/client';
import { pathOf, type Kind } from '../kube/paths';
import { latestRevision } from './release-record';

export async function surveyRelease(kube: Kube, release: Release): Promise<Survey> {
  // Helm compares an upgrade with the last revision that succeeded, if there is one.
  const installed = (await latestRevision(kube, release, 'status=deployed')) ?? (await latestRevision(kube, release));
  const chart = new RenderedChart(installed?.manifest ?? '', release.namespace);
  const { module } = chart;
  const entries = [...module.workloads(), ...module.objects('Service')].map(async (object) => {
    const place = { namespace: module.show(object.namespace), name: module.show(object.name) };
    const live = await kube.get<{ spec: Running }>(pathOf(object.kind as Kind, place));
    const running = live && {
      selector: live.spec.selector,
      replicas: object.spec?.has('replicas') ? live.spec.replicas : undefined,
      portNames: object.pod
        ?.all('containers')
        .flatMap((one) => one.all('ports').flatMap((port) => port.literal('name') ?? [])),
    };
    return [surveyKey(chart, object), running] as const;
  });
  return Object.fromEntries(await Promise.all(entries));
}
