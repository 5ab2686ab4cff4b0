// Edits that the API server accepts and the Kubernetes provider trips over.
import type { Fields } from '../../kubernetes/fields';
import type { KubeObject } from '../../kubernetes/kube-object';
import { blocksOf, type JsonObject } from '../../util/json';
import { markComputed } from '../meta-arguments';
import type { Module } from '../module';

/** In the order in which the provider sends them, so that pods stay as they are. */
const PROJECTIONS = ['secret', 'config_map', 'downward_api', 'service_account_token'];
const CLIENT_IP_SECONDS = 10_800;

export function closeProviderGaps(module: Module): void {
  for (const object of module.objects()) {
    const { kind, isManifest, spec, pod } = object;
    if (isManifest && kind === 'Service' && spec) foreseeService(object, spec);
    if (!isManifest) for (const volume of pod?.all('volumes') ?? []) volume.all('projected').forEach(splitSources);
  }
}

/**
 * `kubernetes_manifest` plans that an absent field stays absent, and fails the apply if the server then fills it in.
 * So this writes out what the server would set for a Service of this type.
 */
function foreseeService({ body }: KubeObject, spec: Fields): void {
  const type = spec.literal('type');
  const give = (field: string, value: string | number | boolean | JsonObject) =>
    spec.set(field, spec.get(field) ?? value);
  if (spec.literal('sessionAffinity') === 'ClientIP')
    give('sessionAffinityConfig', { clientIP: { timeoutSeconds: CLIENT_IP_SECONDS } });
  if (type !== 'NodePort' && type !== 'LoadBalancer') return;

  give('externalTrafficPolicy', 'Cluster');
  if (type === 'LoadBalancer') give('allocateLoadBalancerNodePorts', true);
  // A port of 0 asks the server to keep the one that it has chosen, or to choose one.
  for (const [index, port] of spec.all('ports').entries()) {
    if (port.has('nodePort')) continue;
    port.set('nodePort', 0);
    markComputed(body, `spec.ports[${index}].nodePort`);
  }
  if (
    type === 'LoadBalancer' &&
    spec.literal('externalTrafficPolicy') === 'Local' &&
    !spec.has('healthCheckNodePort')
  ) {
    spec.set('healthCheckNodePort', 0);
    markComputed(body, 'spec.healthCheckNodePort');
  }
}

/** The provider reads each projection back as a `sources` block of its own, so several in one show a diff for ever. */
function splitSources({ json }: Fields): void {
  const sources = blocksOf(json.sources);
  const split = sources.flatMap((source) =>
    source.dynamic ? [source] : PROJECTIONS.flatMap((type) => blocksOf(source[type]).map((one) => ({ [type]: one }))),
  );
  if (split.length > sources.length) json.sources = split;
}
