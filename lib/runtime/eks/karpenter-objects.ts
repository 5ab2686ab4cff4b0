// Karpenter's objects, as far as evenkeel reads them.
import type { JsonObject } from '../../util/json';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';

export const NODE_POOLS = '/apis/karpenter.sh/v1/nodepools';
export const NODE_CLAIMS = '/apis/karpenter.sh/v1/nodeclaims';
export const NODE_CLASSES = '/apis/karpenter.k8s.aws/v1/ec2nodeclasses';
export const NODE_POOL_LABEL = 'karpenter.sh/nodepool';
export const DO_NOT_DISRUPT = 'karpenter.sh/do-not-disrupt';
/** On an object that a cutover has changed for the time being: the spec to go back to. */
export const BEFORE = 'evenkeel/before';

export interface KarpenterObject<Spec = JsonObject> {
  readonly metadata: NonNullable<V1Node['metadata']>;
  readonly spec: Spec;
  readonly status?: {
    readonly conditions?: readonly { type: string; status: string; message?: string; observedGeneration?: number }[];
    /** Of a node class. */
    readonly amis?: readonly { readonly id: string }[];
    /** These two are of a claim. */
    readonly imageID?: string;
    readonly nodeName?: string;
  };
}

export const nodePoolOf = ({ metadata }: Pick<V1Node, 'metadata'>): string | undefined =>
  metadata?.labels?.[NODE_POOL_LABEL];

export function claimsOf(kube: Kube, pool: string): Promise<KarpenterObject[]> {
  return kube.list<KarpenterObject>(NODE_CLAIMS, { labelSelector: `${NODE_POOL_LABEL}=${pool}` });
}

/** Undefined in a cluster that does not have Karpenter. */
export async function listNodePools(kube: Kube): Promise<KarpenterObject[] | undefined> {
  return (await kube.get('/apis/karpenter.sh/v1')) ? kube.list<KarpenterObject>(NODE_POOLS) : undefined;
}
