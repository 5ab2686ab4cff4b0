import type { KubeObject } from '../../kubernetes/kube-object';
import type { JsonObject } from '../../util/json';
import type { RenderedChart } from './rendered-chart';

export interface Running {
  readonly selector?: JsonObject;
  /** The count that it has now, if the installed revision sets one. */
  readonly replicas?: number;
  /** The names of the ports in a workload's pods. */
  readonly portNames?: readonly string[];
}

/** An installed release's workloads and Services as they run, under the keys that `surveyKey` gives. */
export type Survey = Readonly<Record<string, Running | undefined>>;

export function surveyKey(chart: RenderedChart, object: KubeObject): string {
  return `${chart.module.show(object.namespace)}/${chart.nameOf(object)}`;
}
