import { RenderedChart } from '../passes/rendered/rendered-chart';
import { isSkipped } from '../runtime/gate/way-back';
import { latestRevision } from '../runtime/helm/release-record';
import { Kube } from '../runtime/kube/client';
import { awaitOldPods, type Workload } from '../runtime/old-pods';
import { runStep } from '../runtime/step';

runStep('old-pods', async ({ goal, secrets }) => {
  const places = goal.workloads.flat().map((place) => place.split('/'));
  const workloads = places
    .map(([kind, namespace, name]) => ({ kind, namespace, name }) as Workload)
    .filter(({ name }) => !isSkipped(name));
  const releases = goal.releases.flat().filter(({ name }) => !isSkipped(name));
  // Before connecting, which may be the very reason that the gates are skipped.
  if (workloads.length + releases.length === 0) return;

  const kube = new Kube(secrets.kube);
  for (const release of releases) {
    const { manifest = '' } = (await latestRevision(kube, release)) ?? {};
    workloads.push(...new RenderedChart(manifest, release.namespace).gated());
  }
  await awaitOldPods(kube, workloads, Date.parse(secrets.since ?? ''));
});
