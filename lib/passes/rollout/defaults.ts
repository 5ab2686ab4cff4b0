import { includes, type DefaultName } from '../../contracts/settings';
import type { KubeObject } from '../../kubernetes/kube-object';
import { canonicalJson } from '../../util/json';
import { markComputed, tolerateAnnotation } from '../meta-arguments';
import type { Module } from '../module';
import { serviceFinder } from '../services';
import { ipTargetServices, warnUnlessReadinessGates } from './aws-load-balancer';
import { addDrain, drainSecondsFor } from './drain';
import { addReadiness } from './readiness';
import { chooseStrategy } from './strategy';

/** Sets what a safe rollout needs, wherever the user set nothing. */
export function addRolloutDefaults(module: Module): void {
  const servicesOf = serviceFinder(module);
  const ipTargets = ipTargetServices(module);
  const autoscaled = autoscaledWorkloads(module);

  for (const workload of module.workloads()) {
    const { pod } = workload;
    if (!pod) continue;
    const settings = module.settingsOf(workload);
    const wants = (name: DefaultName) => !includes(settings.skipDefaults ?? 'none', name);
    const services = servicesOf(workload);
    const ipTarget = services.some((service) => ipTargets.has(service));
    // A Service defined elsewhere may select any pod that has a port.
    const serves =
      services.length > 0 ||
      settings.drainSeconds !== undefined ||
      pod.all('containers').some((container) => container.has('ports'));

    const applied = [
      chooseStrategy(module, workload, !wants('surge')),
      wants('readiness') && addReadiness(module, workload, services),
      wants('drain') && serves && addDrain(module, workload, pod, drainSecondsFor(settings, ipTarget)),
      wants('replicas') && autoscaled.has(workload) && leaveReplicas(workload),
      wants('restarted-at') && tolerateRestarts(workload),
    ].filter(Boolean);

    if (ipTarget) warnUnlessReadinessGates(module, workload);
    if (applied.length > 0)
      module.note('info', workload.address, `${module.title(workload)} gets ${applied.join('; ')}.`);
  }
}

function autoscaledWorkloads(module: Module): Set<KubeObject> {
  const scalers = [...module.objects('HorizontalPodAutoscaler'), ...module.objects('keda.sh/ScaledObject')];
  return new Set(
    scalers.flatMap((scaler) => {
      const target = scaler.spec?.at('scaleTargetRef');
      const candidates = module.named(target?.literal('kind') ?? 'Deployment', target?.get('name'), scaler);
      const named = candidates.filter(({ name }) => module.show(name) === module.show(target?.get('name')));
      // An autoscaler with a count or for_each of its own may leave instances out, whose replica count is all there is.
      const repetition = Object.entries(scaler.repetition);
      return named.filter(({ body }) =>
        repetition.every(([key, value]) => canonicalJson(value) === canonicalJson(body[key])),
      );
    }),
  );
}

function leaveReplicas(workload: KubeObject): string | undefined {
  const had = workload.spec?.has('replicas');
  workload.spec?.set('replicas', undefined);
  if (workload.isManifest) markComputed(workload.body, 'spec.replicas');
  return had ? 'no replica count under its autoscaler (replicas)' : undefined;
}

function tolerateRestarts(workload: KubeObject): string {
  tolerateAnnotation(workload, 'template', 'kubectl.kubernetes.io/restartedAt');
  return 'no diff after a manual restart (restarted-at)';
}
