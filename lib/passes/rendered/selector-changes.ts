import { KEEP_SELECTORS_SETTING, writeSelectors, type KeptSelectors } from '../../contracts/helm';
import type { KubeObject } from '../../kubernetes/kube-object';
import type { LabelSelector } from '../../kubernetes/labels';
import { selectorText } from '../../kubernetes/labels';
import { EvenkeelError } from '../../util/errors';
import { blocksOf, canonicalJson, type JsonObject } from '../../util/json';
import { serviceFinder } from '../services';
import type { RenderedChart } from './rendered-chart';
import { surveyKey, type Survey } from './running';

type Labels = KeptSelectors[string];

/**
 * Kubernetes would refuse a new selector too, but only after Helm had pointed the Services at pods that never come.
 */
export function refuseSelectorChanges(chart: RenderedChart, survey: Survey, kept: KeptSelectors = {}): void {
  const running = (object: KubeObject) => survey[surveyKey(chart, object)]?.selector;
  const wanted = (object: KubeObject) => blocksOf(object.spec?.get('selector'))[0];
  const differs = (object: KubeObject) => running(object) && essence(running(object)) !== essence(wanted(object));
  const changed = chart.module.workloads().filter(differs);
  if (changed.length === 0) return;

  const services = changed.flatMap(serviceFinder(chart.module)).filter(differs);
  const toKeep = {
    ...kept,
    ...Object.fromEntries(
      changed.map((workload) => [chart.nameOf(workload), running(workload)?.matchLabels as Labels]),
    ),
    ...Object.fromEntries(services.map((service) => [chart.nameOf(service), running(service) as Labels])),
  };
  const wayThrough = changed.some((workload) => blocksOf(running(workload)?.matchExpressions).length > 0)
    ? [
        'A selector with matchExpressions cannot be kept. Install the new chart under another release name, move the traffic, then remove this release.',
      ]
    : [
        'To upgrade with no downtime, keep the selectors that are running. Add this to the Chart, and apply again:',
        '  keepSelectors:',
        ...Object.entries(toKeep).map(([name, labels]) => `    ${name}: ${JSON.stringify(labels)}`),
        'Or add this to the set of a helm_release:',
        `  { name = "${KEEP_SELECTORS_SETTING}", value = "${writeSelectors(toKeep)}" }`,
      ];
  throw new EvenkeelError(
    [
      ...changed.flatMap((workload) => [
        `This upgrade changes the selector of ${chart.module.title(workload)}, which Kubernetes does not allow.`,
        `  running: ${selectorText(running(workload) as LabelSelector)}`,
        `  chart:   ${selectorText(essentials(wanted(workload)) as LabelSelector)}`,
      ]),
      'The release is as it was.',
      ...wayThrough,
    ].join('\n'),
  );
}

/** The API server drops what is empty. */
function essentials(selector: JsonObject = {}): JsonObject {
  const isEmpty = (value: unknown) => value === null || (typeof value === 'object' && Object.keys(value).length === 0);
  return JSON.parse(
    JSON.stringify(selector, (key, value: unknown) => (key && isEmpty(value) ? undefined : value)),
  ) as JsonObject;
}

function essence(selector: JsonObject | undefined): string {
  return canonicalJson(essentials(selector));
}
