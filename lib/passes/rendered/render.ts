import type { HashedConfig, PostRenderJob } from '../../contracts/helm';
import type { KubeObject } from '../../kubernetes/kube-object';
import { addRolloutDefaults } from '../rollout/defaults';
import { addMinReady } from '../rollout/min-ready';
import { stampChecksums } from './checksums';
import { markCopies } from './comments';
import { pointAtCopies } from './copies';
import { keepSelectors } from './kept-selectors';
import { RenderedChart } from './rendered-chart';
import { surveyKey, type Survey } from './running';
import { refuseSelectorChanges } from './selector-changes';

interface Surroundings {
  readonly beside: readonly HashedConfig[];
  /** Keys the hashes of Secrets. Whoever can only read pods does not have it. */
  readonly key: string;
  /** Undefined if the cluster could not be asked. */
  readonly survey?: Survey;
}

/** Helm's output with the passes' rules applied, and a comment on each object that says how. */
export function postRender(manifest: string, job: PostRenderJob, { beside, key, survey }: Surroundings): string {
  const chart = new RenderedChart(manifest, job.release.namespace, job.settings);
  const { module } = chart;

  if (job.keepSelectors) keepSelectors(chart, job.keepSelectors);
  if (survey) refuseSelectorChanges(chart, survey, job.keepSelectors);
  if (job.rollout) addDefaults(chart, survey);
  const copies = pointAtCopies(module, stampChecksums(module, beside, key), job.release.name, job.copies);
  for (const workload of module.workloads().filter((one) => module.settingsOf(one).canary))
    module.note('warning', workload.address, `${module.title(workload)} gets no canary, because it is in a chart.`);

  for (const pod of module.objects('Pod')) {
    const message = `${module.title(pod)} is a bare pod: it cannot be rolled, and gets no checksum. Make it a Deployment or a Job in the chart.`;
    module.note('warning', pod.address, message);
  }
  const [first] = module.workloads();
  if (first && !survey) {
    module.note(
      'info',
      first.address,
      'Selectors were not compared with those running: the cluster could not be asked.',
    );
  }
  return markCopies(chart.toString(), copies);
}

function addDefaults(chart: RenderedChart, survey: Survey | undefined): void {
  const { module } = chart;
  const counts = new Map(module.workloads().map((workload) => [workload, workload.spec?.get('replicas')]));
  addRolloutDefaults(
    module,
    (workload, port) => survey && (survey[surveyKey(chart, workload)]?.portNames?.includes(port) ?? true),
  );
  addMinReady(module);

  // Helm resets a field that leaves the manifest, which would take an autoscaled workload down to one pod.
  const countFor = (workload: KubeObject) =>
    survey ? survey[surveyKey(chart, workload)]?.replicas : counts.get(workload);
  for (const [workload, rendered] of counts) {
    const count = countFor(workload);
    if (rendered === undefined || workload.spec?.has('replicas') || count === undefined) continue;
    workload.spec?.set('replicas', count);
    module.note(
      'info',
      workload.address,
      `${module.title(workload)} stays at ${String(count)} replicas, since Helm would reset a count that it once set.`,
    );
  }
}
