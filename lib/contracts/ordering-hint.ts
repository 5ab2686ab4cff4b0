/** What a construct tells the ordering pass, under this key of a resource's `//` comment. */
export const ORDERING_HINT = 'ordering';

/** A name that the user wrote, and the resources of this stack that it stands for. */
export interface Named {
  readonly name: string;
  readonly addresses: readonly string[];
}

export interface OrderingHint {
  /** What messages call the resource. */
  readonly title?: string;
  /** It starts once these have passed their gates and checks. */
  readonly after?: readonly Named[];
  /** It is a health check of these. */
  readonly guards?: readonly Named[];
  /** It reads the connection of a Kubernetes provider from a local, which the pass declares. */
  readonly connection?: { readonly local: string; readonly provider?: string };
  /** An instance that is no longer wanted should go only after the resources that depend on this have changed. */
  readonly removeLast?: boolean;
}

/** A local with this prefix lists addresses, and the pass turns it into the hash of those resources' definitions. */
export const FINGERPRINT_PREFIX = 'evenkeel_fingerprint_';
