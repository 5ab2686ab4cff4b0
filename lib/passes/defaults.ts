import type { KubeObject } from '../core/kube-object';
import { DRAIN_SECONDS, includes, type DefaultName } from '../core/settings';
import { IP_TARGET_DRAIN_SECONDS, ipTargetServices, warnUnlessReadinessGates } from './aws-load-balancer';
import { addDrain } from './drain';
import { markComputed, tolerateAnnotation } from './meta-arguments';
import type { Module } from './module';
import { addReadiness } from './readiness';
import { serviceFinder } from './services';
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
    const drainSeconds = settings.drainSeconds ?? (ipTarget ? IP_TARGET_DRAIN_SECONDS : DRAIN_SECONDS);

    const applied = [
      chooseStrategy(module, workload, !wants('surge')),
      wants('readiness') && addReadiness(module, workload, services),
      wants('drain') && serves && addDrain(module, workload, pod, drainSeconds),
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
      // An autoscaler behind a count may not exist, and then the replica count is all there is.
      return named.filter(({ body }) => scaler.body.count === undefined || scaler.body.count === body.count);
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
