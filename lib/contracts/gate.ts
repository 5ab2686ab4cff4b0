import type { WorkloadKind } from '../kubernetes/rollout-status';
import { type KubeConnection } from './connection';

export interface GateGoal {
  readonly kind: WorkloadKind;
  readonly name: string;
  readonly namespace: string;
  /** Proves that the step has reached the provider's cluster. A manifest shows none. */
  readonly uid?: string | null;
  readonly timeoutSeconds: number;
  /** How long a fault may last before the gate gives up. By default each kind of fault has its own. */
  readonly patienceSeconds?: number | null;
  /** False if a Deployment stays as it is when its rollout fails. */
  readonly undo?: false;
  /** The ids of the health checks that a new revision must pass before it counts as good. */
  readonly checks?: readonly string[];
  /** Set when the workload was a bare pod. */
  readonly handover?: { readonly id: string; readonly podAddress: string; readonly importId: string };
}

export interface GateSecrets {
  readonly kube: KubeConnection;
  /** A hash of the workload as the code has it, which tells a second try at a release from a revert. */
  readonly declared: string;
  /** A manifest's pod template, as gzipped JSON in base64. */
  readonly template?: string;
}

/** A Secret that is defined outside the stack, and the keys of it that a workload reads. Null means every key. */
export interface FollowedSecret {
  readonly name: string;
  readonly keys: readonly string[] | null;
}

export interface FollowGoal extends GateGoal {
  readonly secrets: readonly FollowedSecret[];
}

export const GATE_TIMEOUT_SECONDS = 600;

/** The reasons of the events that steps leave on a workload whose release has failed. */
export const FAILURE_EVENT = /^(Canary|Rollout|Check)Failed$/;

/** On a workload: the hashes of the followed Secrets as its pods last saw them. */
export const FOLLOWED_RECORD = 'checksum/followed';
/** On its pod template: changed to restart the pods. */
export const FOLLOWED_CHECKSUM = 'checksum/followed-secrets';

/** The annotations of a pod template that restart its pods, and that the code does not set. */
export const RESTARTS = ['kubectl.kubernetes.io/restartedAt', FOLLOWED_CHECKSUM];

/** On a bare pod that has left Terraform's state: the id of the handover that must delete it. */
export const HANDOVER_LABEL = 'evenkeel/handover';
