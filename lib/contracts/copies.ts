// Under `versionConfig`, pods read unchanging copies of their ConfigMaps and Secrets.
import type { ConfigKind } from '../kubernetes/config-reads';

/** A copy holds only what its readers take from the original, so its name can be the hash of just that. */
export interface Copy {
  readonly kind: ConfigKind;
  readonly namespace: string;
  readonly original: string;
  /** The original's own name, if that has turned out not to be in the stack. Then there is nothing to copy. */
  readonly name: string;
  /** The keys to take from `data`. Null means all. */
  readonly keys: readonly string[] | null;
  /** The same for a ConfigMap's `binaryData`. */
  readonly binaryKeys: readonly string[] | null;
  /** Keys that must exist, though no container sees them. They are left empty. */
  readonly blankKeys: readonly string[];
}

export interface CopyGoal {
  readonly copies: readonly Copy[];
  /** Who reads the copies, where they are not for all the readers of their original. */
  readonly reader?: string;
}
