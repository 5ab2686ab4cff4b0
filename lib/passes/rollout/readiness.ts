import type { KubeObject } from '../../kubernetes/kube-object';
import { literalText } from '../../terraform/template';
import type { Module } from '../module';

/** Probes the port that a Service sends to, so that a new pod gets no request before it listens. */
export function addReadiness(
  module: Module,
  workload: KubeObject,
  services: readonly KubeObject[],
): string | undefined {
  const containers = workload.pod?.all('containers') ?? [];
  const targets = services
    .flatMap(({ spec }) => spec?.all('ports') ?? [])
    .filter((port) => port.loops.length === 0 && (port.literal('protocol') ?? 'TCP') === 'TCP')
    .map((port) => module.resolve(port.get('targetPort') ?? port.get('port')))
    // Another resource's instances are not this one's.
    .filter((port) => port !== undefined && !/\b(count\.index|each\.)/.test(String(port)));

  const probed = targets.flatMap((target) => {
    const text = literalText(target);
    const declares = containers.find((container) =>
      container
        .all('ports')
        .some((port) =>
          [port.get('name'), port.get('containerPort')].some((id) => module.show(id) === module.show(target)),
        ),
    );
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

  if (services.length > 0 && targets.length > 0 && !containers.some((container) => container.has('readinessProbe'))) {
    const message = `${module.title(workload)} has no readiness probe, and none could be inferred: requests will reach new pods too soon. Add one.`;
    module.note('warning', workload.address, message);
  }
  return probed.length > 0 ? `a TCP probe on port ${probed.join(' and ')} (readiness)` : undefined;
}
