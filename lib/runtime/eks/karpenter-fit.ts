// Whether Karpenter would launch a node for a pod. Where that turns on which instance types exist, it is taken to.
import { meets, type Requirement, requiredAffinityOf, tolerates } from '../cutover/selectors';
import type { V1Pod } from '../kube/objects';
import { isClosed } from './karpenter-holds';
import { type KarpenterObject, NODE_POOL_LABEL } from './karpenter-objects';

/** The labels that Karpenter chooses a value for, though no NodePool names them. */
const CHOSEN =
  /^(((topology|node|beta|failure-domain\.beta)\.)?kubernetes\.io|karpenter\.sh|.*\.(k8s\.aws|csi\.aws\.com))\//;

export interface NodePoolSpec {
  readonly limits?: { readonly cpu?: string | number };
  readonly template?: {
    readonly metadata?: { readonly labels?: Record<string, string> };
    readonly spec?: { readonly requirements?: Requirement[]; readonly taints?: Parameters<typeof tolerates>[1][] };
  };
}

export function launchesFor({ metadata, spec }: KarpenterObject<NodePoolSpec>, pod: V1Pod): boolean {
  const { template } = spec;
  const { requirements = [], taints = [] } = template?.spec ?? {};
  if (isClosed(spec) || !taints.every((taint) => tolerates(pod, taint))) return false;

  const labels = { ...template?.metadata?.labels, [NODE_POOL_LABEL]: metadata.name ?? '' };
  const offered = [...exactly(labels), ...requirements];
  return (requiredAffinityOf(pod)?.nodeSelectorTerms ?? [{}]).some(({ matchExpressions = [] }) =>
    [...exactly(pod.spec?.nodeSelector), ...matchExpressions].every((wanted) => canMeet(offered, wanted)),
  );
}

function canMeet(offered: readonly Requirement[], wanted: Requirement): boolean {
  const own = offered.filter(({ key }) => key === wanted.key);
  const lists = own.filter(({ operator }) => operator === 'In');
  if (!lists[0]) return own.length > 0 || CHOSEN.test(wanted.key) || meets(wanted, {});
  return (lists[0].values ?? []).some((value) => [...lists, wanted].every((one) => meets(one, { [one.key]: value })));
}

function exactly(labels: Record<string, string> = {}): Requirement[] {
  return Object.entries(labels).map(([key, value]) => ({ key, operator: 'In', values: [value] }));
}
