import type { KubeObject } from '../../kubernetes/kube-object';
import { containerServing, hasProbe } from '../../kubernetes/safety';
import { literalText } from '../../terraform/template';
import type { Json } from '../../util/json';
import type { Module } from '../module';
import { targetPorts } from '../services';

/** Probes the port that a Service sends to, so that a new pod gets no request before it listens. */
export function addReadiness(
  module: Module,
  workload: KubeObject,
  services: readonly KubeObject[],
): string | undefined {
  const { pod } = workload;
  const containers = pod?.all('containers') ?? [];
  const targets = targetPorts(module, services);
  const show = (value: Json) => module.show(value);

  const probed = targets.flatMap((target) => {
    const text = literalText(target);
    const declares = pod && containerServing(pod, target, show);
    const isName = text !== undefined && !/^\d+$/.test(text);
    // With no port declared, any container can probe it: they share the network.
    const guess = isName || containers.some((container) => container.has('readinessProbe')) ? undefined : containers[0];
    const container = declares ?? guess;
    if (!container || container.has('readinessProbe') || container.loops.length > 0) return [];
    const port = workload.isManifest && text && !isName ? Number(text) : target;
    // Every field that the API would default is given, or a manifest that gains the probe fails its apply.
    const limits = { periodSeconds: 2, timeoutSeconds: 1, successThreshold: 1, failureThreshold: 3 };
    container.set('readinessProbe', { tcpSocket: { port }, ...limits });
    return [module.show(target)];
  });

  if (targets.length > 0 && !hasProbe(pod, targets, show)) {
    const message = `${module.title(workload)} has no readiness probe for its server, and none could be inferred: requests will reach new pods too soon. Add one.`;
    module.note('warning', workload.address, message);
  }
  return probed.length > 0 ? `a TCP probe on port ${probed.join(' and ')} (readiness)` : undefined;
}
