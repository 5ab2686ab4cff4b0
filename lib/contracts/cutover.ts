// What constructs, the command line and the cutover agree on.

/** Overrides for what preflight refuses, each a list of `namespace/name` of workloads. `namespace/*` is all of one. */
export interface WorkloadOverrides {
  readonly downtime?: readonly string[];
  readonly localData?: readonly string[];
  readonly noController?: readonly string[];
  readonly blockedBudget?: readonly string[];
}

export interface CutoverSettings {
  /** How many old nodes are emptied together. */
  readonly maxNodesAtOnce?: number;
  /** How long a pod keeps running after it has left its Services. */
  readonly drainSeconds?: number;
  /** How long a node keeps its pods after leaving load balancers, where the cloud cannot be asked. */
  readonly deregisterSeconds?: number;
  /** The limit on waiting for the new nodes. */
  readonly nodeTimeoutSeconds?: number;
  /** The limit on each wait for a pod: its replacement, its budget, its end. */
  readonly podTimeoutSeconds?: number;
  readonly allow?: WorkloadOverrides;
}

export const CUTOVER_DEFAULTS = {
  maxNodesAtOnce: 3,
  drainSeconds: 5,
  deregisterSeconds: 30,
  nodeTimeoutSeconds: 900,
  podTimeoutSeconds: 900,
  allow: {},
} as const satisfies Required<CutoverSettings>;

export const POOL_LABEL = 'evenkeel/pool';
export const COLOUR_LABEL = 'evenkeel/colour';
/** A hash of the settings that a node was launched with. */
export const LAUNCH_LABEL = 'evenkeel/launch';
