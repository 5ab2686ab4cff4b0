import type { KeptSelectors } from '../../contracts/helm';
import type { KubeObject } from '../../kubernetes/kube-object';
import { selectorText, selects } from '../../kubernetes/labels';
import { EvenkeelError } from '../../util/errors';
import { blocksOf, isObject, type Json, type JsonObject } from '../../util/json';
import { serviceFinder } from '../services';
import type { RenderedChart } from './rendered-chart';

type Labels = KeptSelectors[string];

/** The fields that pick pods by label: in network policies, affinities and spread constraints. */
const POD_SELECTORS = ['podSelector', 'labelSelector'];
const KINDS_THAT_SELECT_PODS = ['PodDisruptionBudget', 'PodMonitor'];

/** Gives workloads and Services the selectors that they run with, and new pods the labels to match. */
export function keepSelectors(chart: RenderedChart, kept: KeptSelectors): void {
  const { module } = chart;
  const selecting = [...module.workloads(), ...module.objects('Service')];
  const unknown = Object.keys(kept).filter((name) => !selecting.some((object) => chart.nameOf(object) === name));
  if (unknown.length > 0) {
    throw new EvenkeelError(`The chart has no ${unknown.join(' or ')}. Take that out of keepSelectors.`);
  }

  const servicesOf = serviceFinder(module);
  const gains = module.workloads().map((workload) => {
    const keepers = [...servicesOf(workload), workload];
    const labels = Object.assign({}, ...keepers.map((object) => kept[chart.nameOf(object)])) as Labels;
    return { workload, labels, rendered: podLabels(workload) };
  });
  for (const { workload, labels, rendered } of gains.filter(({ labels }) => Object.keys(labels).length > 0)) {
    workload.template?.ensure('metadata').merge('labels', labels);
    module.note('info', workload.address, `${module.title(workload)} keeps the pod labels ${text(labels)}.`);
    followOverrides(chart, rendered, labels);
  }
  for (const object of selecting) {
    const labels = kept[chart.nameOf(object)];
    if (!labels) continue;
    object.spec?.set('selector', object.kind === 'Service' ? { ...labels } : { matchLabels: { ...labels } });
    module.note('info', object.address, `${module.title(object)} keeps the selector ${text(labels)}.`);
  }
}

/** Where a kept label replaces one of the chart's, whatever picked those pods by it must go on picking them. */
function followOverrides(chart: RenderedChart, rendered: Labels, kept: Labels): void {
  for (const { address, json } of chart.objects) {
    const spec = blocksOf(json.spec)[0] ?? {};
    const own = KINDS_THAT_SELECT_PODS.includes(String(json.kind)) ? blocksOf(spec.selector) : [];
    const maps = [...own, ...selectorsIn(spec)].map(({ matchLabels }) => matchLabels);
    for (const map of [...maps, json.kind === 'Service' ? spec.selector : undefined].filter(isObject)) {
      const stale = Object.keys(map).filter((key) => key in kept && map[key] !== kept[key]);
      if (stale.length === 0 || !selects(map as Labels, rendered)) continue;
      for (const key of stale) map[key] = kept[key];
      const title = `${String(json.kind)} ${String(blocksOf(json.metadata)[0]?.name)}`;
      chart.module.note('info', address, `${title} picks pods by the kept value of ${stale.join(', ')}.`);
    }
  }
}

function selectorsIn(value: Json): JsonObject[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) =>
    POD_SELECTORS.includes(key) ? blocksOf(item) : selectorsIn(item),
  );
}

function podLabels(workload: KubeObject): Labels {
  return { ...blocksOf(workload.template?.at('metadata')?.get('labels'))[0] } as Labels;
}

function text(matchLabels: Labels): string {
  return selectorText({ matchLabels });
}
