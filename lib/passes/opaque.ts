import { KubeObject, MANIFEST } from '../kubernetes/kube-object';
import type { Module } from './module';
import { KUBECTL_MANIFEST } from './objects/kubectl-provider';

/** Names what the passes cannot see into, so that nothing is skipped in silence. */
export function reportOpaque(module: Module): void {
  const warn = (address: string, what: string) =>
    module.note('warning', address, `${what}, so it gets no checksum and no rollout default.`);
  for (const { type, name, address, body } of module.resources()) {
    if (type === MANIFEST && !KubeObject.of(type, name, body))
      warn(address, `${address} takes its manifest from an expression`);
    if (type === KUBECTL_MANIFEST) warn(address, `${address} holds its object as text`);
    if (type.startsWith('kubernetes_replication_controller'))
      warn(address, `${address} is a ReplicationController, which cannot roll`);
  }
  for (const workload of module.workloads().filter(({ pod }) => !pod)) {
    warn(workload.address, `${module.title(workload)} has a generated pod template`);
  }
}
