// A cutover's temporary changes to nodes. Each writes an annotation too, so that a later run can undo it.
import type { Kube } from '../kube/client';
import type { V1Node, V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';

const EXCLUDE_LABEL = 'node.kubernetes.io/exclude-from-external-load-balancers';
const SCALE_DOWN_DISABLED = 'cluster-autoscaler.kubernetes.io/scale-down-disabled';

const CORDONED = 'evenkeel/cordoned';
const EXCLUDED = 'evenkeel/excluded';
const SHIELDED = 'evenkeel/shielded';
/** A finished cutover left the node empty, so its marks stay until a cutover moves pods back to it. */
const RETIRED = 'evenkeel/retired';

export const nameOf = ({ metadata }: Pick<V1Node, 'metadata'>): string => metadata?.name ?? '';

export const kubeletVersionOf = ({ status }: V1Node): string => status?.nodeInfo?.kubeletVersion ?? '';

export const readyCondition = ({ status }: V1Node | V1Pod) => status?.conditions?.find(({ type }) => type === 'Ready');

export const isNodeReady = (node: V1Node): boolean => readyCondition(node)?.status === 'True';

export function secondsReady(object: V1Node | V1Pod): number {
  return (Date.now() - new Date(readyCondition(object)?.lastTransitionTime ?? 0).getTime()) / 1000;
}

export const isRetired = (node: V1Node): boolean => has(node, RETIRED);

export const listNodes = (kube: Kube): Promise<V1Node[]> => kube.list<V1Node>(pathOf('Node'));

export async function podsOn(kube: Kube, nodes: readonly V1Node[]): Promise<V1Pod[]> {
  const pods: V1Pod[] = [];
  for (const node of nodes) {
    pods.push(...(await kube.list<V1Pod>(pathOf('Pod'), { fieldSelector: `spec.nodeName=${nameOf(node)}` })));
  }
  return pods;
}

export async function cordon(kube: Kube, node: V1Node): Promise<void> {
  if (node.spec?.unschedulable) return;
  await patch(kube, node, { metadata: { annotations: { [CORDONED]: 'true' } }, spec: { unschedulable: true } });
}

export async function exclude(kube: Kube, node: V1Node): Promise<void> {
  if (node.metadata?.labels?.[EXCLUDE_LABEL] !== undefined) return;
  await patch(kube, node, { metadata: { annotations: { [EXCLUDED]: 'true' }, labels: { [EXCLUDE_LABEL]: 'true' } } });
}

/** Keeps the autoscaler from deleting an empty new node, in case a GitOps controller ends its pause. */
export async function shield(kube: Kube, node: V1Node): Promise<void> {
  if (has(node, SCALE_DOWN_DISABLED)) return;
  await patch(kube, node, { metadata: { annotations: { [SHIELDED]: 'true', [SCALE_DOWN_DISABLED]: 'true' } } });
}

export async function markRetired(kube: Kube, node: V1Node): Promise<void> {
  await patch(kube, node, { metadata: { annotations: { [RETIRED]: 'true' } } });
}

/** Undoes our own marks, and leaves a cordon or label that somebody else set. */
export async function unmark(kube: Kube, node: V1Node): Promise<void> {
  const marks = [CORDONED, EXCLUDED, SHIELDED, RETIRED].filter((mark) => has(node, mark));
  if (marks.length === 0) return;
  const annotations = [...marks, ...(has(node, SHIELDED) ? [SCALE_DOWN_DISABLED] : [])];
  await patch(kube, node, {
    metadata: {
      annotations: Object.fromEntries(annotations.map((key) => [key, null])),
      ...(has(node, EXCLUDED) && { labels: { [EXCLUDE_LABEL]: null } }),
    },
    ...(has(node, CORDONED) && { spec: { unschedulable: null } }),
  });
}

function has({ metadata }: V1Node, annotation: string): boolean {
  return metadata?.annotations?.[annotation] !== undefined;
}

function patch(kube: Kube, node: V1Node, body: object): Promise<unknown> {
  return kube.patch(pathOf('Node', node.metadata), body);
}
