import { type DefaultName, includes } from '../../contracts/settings';
import type { KubeObject } from '../../kubernetes/kube-object';
import { autoscalersIn } from '../autoscalers';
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
  const autoscalers = autoscalersIn(module);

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

    const autoscaler = autoscalers.get(workload);
    const replicas = wants('replicas') && autoscaler && leaveReplicas(workload);
    const applied = [
      chooseStrategy(module, workload, !wants('surge'), autoscaler),
      wants('readiness') && addReadiness(module, workload, services),
      wants('drain') && serves && addDrain(module, workload, pod, drainSecondsFor(settings, ipTarget)),
      replicas,
      wants('restarted-at') && tolerateRestarts(workload),
    ].filter(Boolean);

    if (ipTarget) warnUnlessReadinessGates(module, workload);
    if (applied.length > 0)
      module.note('info', workload.address, `${module.title(workload)} gets ${applied.join('; ')}.`);
  }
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
