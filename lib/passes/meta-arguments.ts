import type { KubeObject } from '../kubernetes/kube-object';
import { extendList, lifecycleOf } from '../terraform/graph';
import type { JsonObject } from '../util/json';
import { blocksOf, stringsIn } from '../util/json';

/** What `kubernetes_manifest` treats as computed until it is given a list. */
export const COMPUTED_BY_DEFAULT = ['metadata.annotations', 'metadata.labels'];

/** Lets the cluster own a manifest's field. */
export function markComputed(body: JsonObject, path: string): void {
  body.computed_fields ??= COMPUTED_BY_DEFAULT;
  extendList(body, 'computed_fields', [path]);
}

/** The first entry of `ignore_changes` whose field passes `test`. A field reads as `spec.template`, and is empty for all. */
export function ignoredPath({ body }: KubeObject, test: (field: string) => boolean): string | undefined {
  return stringsIn(blocksOf(body.lifecycle)[0]?.ignore_changes).find((path) =>
    test(path === 'all' ? '' : path.replace(/\[0\]|\.0\b/g, '').replace(/^manifest(\.|$)/, '')),
  );
}

/** The entry of `ignore_changes` that freezes a whole field of a workload, given as `spec.template.spec`, if one does. */
export function ignoredPathOver(workload: KubeObject, field: string): string | undefined {
  return ignoredPath(workload, (ignored) => ignored === '' || `${field}.`.startsWith(`${ignored}.`));
}

/** Keeps an annotation that something else writes out of the plan, without freezing those beside it. */
export function tolerateAnnotation(workload: KubeObject, on: 'workload' | 'template', key: string): void {
  if (workload.isManifest) {
    // Listing single keys here loses the others.
    markComputed(workload.body, `${on === 'template' ? 'spec.template.' : ''}metadata.annotations`);
  } else {
    const path = `${on === 'template' ? 'spec[0].template[0].' : ''}metadata[0].annotations["${key}"]`;
    extendList(lifecycleOf(workload.body), 'ignore_changes', [path]);
  }
}
