import type { KubeConnection } from './connection';
import type { Traffic } from './traffic';

/** One bare pod as it was declared. */
export interface DeclaredPod {
  readonly namespace: string;
  /** Null if the API server made the name up. */
  readonly name: string | null;
}

export interface HandoverGoal {
  readonly id: string;
  /** `claim` labels the old pods, `stop` also deletes them, and `retire` deletes them once new ones serve. */
  readonly action: 'claim' | 'stop' | 'retire';
  readonly pods: readonly DeclaredPod[];
  /** Finds pods that no declared name does: generated names, and instances that a lower count has dropped. */
  readonly siblings?: { readonly namePattern: string; readonly labels: Readonly<Record<string, string>> };
  readonly drainSeconds: number;
  /** What the Deployment says of its traffic, which the old pods get too. */
  readonly traffic?: Traffic;
  /** For a destroy, which sees nothing but this record. Absent if it holds a credential. */
  readonly connection?: KubeConnection;
}
