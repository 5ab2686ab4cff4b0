// What constructs, the command line and the cutover agree on.

/** Risks to accept when pods move between nodes. `namespace/*` stands for every workload of a namespace. */
export interface WorkloadOverrides {
  /** Workloads, as namespace/name, that may be down while they move. Default: none. */
  readonly downtime?: readonly string[];
  /** Workloads, as namespace/name, that may lose what they keep on a node's disk. Default: none. */
  readonly localData?: readonly string[];
  /** Bare pods, as namespace/name, that may be deleted for good. Default: none. */
  readonly noController?: readonly string[];
  /** Workloads, as namespace/name, whose pods may be deleted although a disruption budget forbids it. Default: none. */
  readonly blockedBudget?: readonly string[];
}

export interface CutoverSettings {
  /** How many old nodes are emptied together. Default: 3. */
  readonly maxNodesAtOnce?: number;
  /** How long a pod keeps running after it has left its Services. Default: 5. */
  readonly drainSeconds?: number;
  /** How long a node keeps its pods after leaving load balancers, where the cloud cannot be asked. Default: 30. */
  readonly deregisterSeconds?: number;
  /** The limit on waiting for the new nodes. Default: 900. */
  readonly nodeTimeoutSeconds?: number;
  /** The limit on each wait for a pod: for its replacement, its disruption budget or its end. Default: 900. */
  readonly podTimeoutSeconds?: number;
  /** Risks to accept, which the checks before a move would otherwise refuse. Default: none. */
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
