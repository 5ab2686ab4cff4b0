// A Service must ask for the port by name. Then each pod answers with its own number, so old pods with no proxy
// and new pods with one can serve side by side.
import { PROXY_PORT } from '../../contracts/proxy';
import type { KubeObject } from '../../kubernetes/kube-object';
import { dependOn, dependsOn } from '../../terraform/graph';
import type { Json } from '../../util/json';
import type { Module } from '../module';
import { isGated } from '../rollout/gates';
import type { Route } from '../services';

/** For Helm, which changes a Service before any pod: whether the workload's running pods all have a port of this name. */
export type RunsWithPort = (workload: KubeObject, name: string) => boolean | undefined;

export interface Proxied {
  readonly workload: KubeObject;
  readonly portName: Json;
  /** Whether the user gave the port that name, so that pods with no proxy have it too. */
  readonly wasNamed: boolean;
  readonly routes: readonly Route[];
}

/** Points each Service that asks for a proxied port by number at its name instead. */
export function retargetServices(
  module: Module,
  all: readonly Proxied[],
  backendsOf: (service: KubeObject) => readonly KubeObject[],
  runsWithPort?: RunsWithPort,
): void {
  for (const { workload, portName, wasNamed, routes } of all) {
    const name = module.show(portName);
    const title = module.title(workload);
    const warn = (message: string) => module.note('warning', workload.address, message);
    if (routes.length === 0)
      warn(`No Service here sends to ${title}. Clients pass its proxy only if they ask for the port named ${name}.`);

    for (const { service, port, target } of routes) {
      const sender = module.title(service);
      if (service.spec?.literal('clusterIP') === 'None')
        warn(`${sender} is headless, so its clients pass the proxy of ${title} only if they dial port ${PROXY_PORT}.`);
      if (module.show(target) === name) continue;

      const byNumber = `${sender} asks for port ${module.show(target)} by number, which would go around the proxy of ${title}`;
      const cure = `Name the container's port in one apply, and make that name the Service's targetPort in the next.`;
      const stranger = backendsOf(service).find((other) => !hasPort(module, other, name));
      const canWait = isGated(module, workload) && !dependsOn(module.configuration, workload.address, service.address);
      if (stranger) {
        module.refuse(
          workload.address,
          `${byNumber}, and ${module.title(stranger)} has no port named ${name}. ${cure}`,
        );
      } else if (runsWithPort) {
        if (runsWithPort(workload, name) ?? wasNamed) port.set('targetPort', portName);
        else warn(`${byNumber}. It stays so until the next upgrade, when every running pod has the port ${name}.`);
      } else if (canWait || wasNamed) {
        // Old pods may lack the name. Until the Service changes, new pods are reached at the server's own port.
        if (canWait) dependOn(service.body, workload.address);
        port.set('targetPort', portName);
      } else module.refuse(workload.address, `${byNumber}, and it cannot wait for the rollout. ${cure}`);
    }
  }
}

function hasPort(module: Module, { pod }: KubeObject, name: string): boolean {
  const ports = pod?.all('containers').flatMap((container) => container.all('ports')) ?? [];
  return ports.some((port) => module.show(port.get('name')) === name);
}
