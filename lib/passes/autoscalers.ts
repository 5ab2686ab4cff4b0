import type { KubeObject } from '../kubernetes/kube-object';
import { canonicalJson } from '../util/json';
import type { Module } from './module';

/** The autoscaler of each workload that has one. */
export function autoscalersIn(module: Module): Map<KubeObject, KubeObject> {
  const scalers = [...module.objects('HorizontalPodAutoscaler'), ...module.objects('keda.sh/ScaledObject')];
  return new Map(
    scalers.flatMap((scaler) => {
      const target = scaler.spec?.at('scaleTargetRef');
      const candidates = module.named(target?.literal('kind') ?? 'Deployment', target?.get('name'), scaler);
      // An autoscaler with a count or for_each of its own may leave instances out, whose replica count is all there is.
      const repetition = Object.entries(scaler.repetition);
      return candidates
        .filter(({ name }) => module.show(name) === module.show(target?.get('name')))
        .filter(({ body }) => repetition.every(([key, value]) => canonicalJson(value) === canonicalJson(body[key])))
        .map((workload) => [workload, scaler] as const);
    }),
  );
}
