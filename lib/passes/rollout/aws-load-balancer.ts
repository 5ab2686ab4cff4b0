import { DRAIN_SECONDS } from '../../contracts/settings';
import type { Fields } from '../../kubernetes/fields';
import type { KubeObject } from '../../kubernetes/kube-object';
import type { Module } from '../module';

/** A target group keeps sending to a pod for many seconds after Kubernetes has dropped it. */
const IP_TARGET_DRAIN_SECONDS = 45;

/** How long a stopping pod is still sent requests, where its settings do not say. */
export function usualDrainSeconds(ipTarget: boolean): number {
  return ipTarget ? IP_TARGET_DRAIN_SECONDS : DRAIN_SECONDS;
}

const READINESS_GATES = 'elbv2.k8s.aws/pod-readiness-gate-inject';
const SERVICE = 'service.beta.kubernetes.io/aws-load-balancer';
const TARGET_TYPE = 'alb.ingress.kubernetes.io/target-type';

/** The Services whose pods an AWS load balancer reaches directly, by their addresses. */
export function ipTargetServices(module: Module): Set<KubeObject> {
  const annotations = (object: KubeObject) => module.entries(object.metadata?.get('annotations'));
  const balanced = module.objects('Service').filter((service) => {
    const { [`${SERVICE}-nlb-target-type`]: targetType, [`${SERVICE}-type`]: type } = annotations(service);
    return targetType === 'ip' || type === 'nlb-ip';
  });
  const routed = module.objects('Ingress').flatMap((ingress) =>
    backendsOf(ingress.spec)
      .flatMap((backend) =>
        module.named('Service', backend.at('service')?.get('name') ?? backend.get('serviceName'), ingress),
      )
      .filter((service) => (annotations(service)[TARGET_TYPE] ?? annotations(ingress)[TARGET_TYPE]) === 'ip'),
  );
  const bound = module
    .objects('elbv2.k8s.aws/TargetGroupBinding')
    .filter(({ spec }) => spec?.literal('targetType') !== 'instance')
    .flatMap((binding) => module.named('Service', binding.spec?.at('serviceRef')?.get('name'), binding));
  return new Set([...balanced, ...routed, ...bound]);
}

export function warnUnlessReadinessGates(module: Module, workload: KubeObject): void {
  const namespace = module.show(workload.namespace);
  const injected = module
    .objects('Namespace')
    .some(
      ({ name, metadata }) =>
        module.show(name) === namespace && module.entries(metadata?.get('labels'))[READINESS_GATES] === 'enabled',
    );
  if (injected || workload.pod?.has('readinessGates')) return;
  module.note(
    'warning',
    workload.address,
    `${module.title(workload)} is an AWS load balancer's IP target, so old pods may stop before new ones are registered. Label namespace ${namespace} ${READINESS_GATES}=enabled.`,
  );
}

function backendsOf(spec: Fields | undefined): Fields[] {
  const paths = spec?.all('rules').flatMap((rule) => rule.all('http').flatMap((http) => http.all('paths'))) ?? [];
  return [spec, ...paths].flatMap((holder) =>
    holder ? [...holder.all('backend'), ...holder.all('defaultBackend')] : [],
  );
}
