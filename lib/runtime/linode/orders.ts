// Each node takes its orders from one ConfigMap. A node's program is never updated, so keys may only be added.
import type { Kube } from '../kube/client';
import { pathOf, SYSTEM } from '../kube/paths';
import { put } from '../kube/put';

const metadata = { name: 'evenkeel-nodes', namespace: SYSTEM };
const RBAC = 'rbac.authorization.k8s.io';

export interface Orders {
  readonly sshKeys?: string;
  /** The uid of the control-plane node that is to stop for good. */
  readonly retire?: string;
  /** The uid of the control-plane node that is to bring kube-proxy and CoreDNS to its own version. */
  readonly upgradeAddons?: string | null;
}

export async function order(kube: Kube, data: Orders): Promise<void> {
  await put(kube, pathOf('ConfigMap', { namespace: SYSTEM }), { metadata, data });
}

export async function currentOrders(kube: Kube): Promise<Orders> {
  return (await kube.get<{ data?: Orders }>(pathOf('ConfigMap', metadata)))?.data ?? {};
}

export async function letNodesReadOrders(kube: Kube): Promise<void> {
  await order(kube, {});
  await put(kube, `/apis/${RBAC}/v1/namespaces/${SYSTEM}/roles`, {
    metadata,
    rules: [{ apiGroups: [''], resources: ['configmaps'], resourceNames: [metadata.name], verbs: ['get'] }],
  });
  await put(kube, `/apis/${RBAC}/v1/namespaces/${SYSTEM}/rolebindings`, {
    metadata,
    roleRef: { apiGroup: RBAC, kind: 'Role', name: metadata.name },
    subjects: [{ apiGroup: RBAC, kind: 'Group', name: 'system:nodes' }],
  });
}
