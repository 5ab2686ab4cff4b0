import type { Release } from './helm';

export interface OldPodsGoal {
  /** Each is `KIND/NAMESPACE/NAME`. A resource with count or for_each gives a list of them. */
  readonly workloads: readonly (string | readonly string[])[];
  readonly releases: readonly (readonly Release[])[];
}

export interface OldPodsSecrets {
  /** When the plan was made. It comes this way because it would make every plan differ if state held it. */
  readonly since: string;
}
