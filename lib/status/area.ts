import type { StepRecord } from '../contracts/step';
import type { StepName } from '../contracts/steps';
import { messageOf } from '../util/errors';
import type { Json, JsonObject } from '../util/json';

export interface Finding {
  /** As "Deployment shop/web". */
  readonly subject: string;
  /** `pending` is work that an apply has yet to do. Only `broken` makes the command fail. */
  readonly state: 'ok' | 'pending' | 'unknown' | 'broken';
  readonly detail: string;
  /** The command that puts it right. */
  readonly fix?: string;
}

export function broken(subject: string, error: unknown): Finding {
  return { subject, state: 'broken', detail: messageOf(error) };
}

/** One instance of a managed resource, as the last apply left it. */
export interface StateResource {
  /** In full, as `-replace` takes it. */
  readonly address: string;
  readonly type: string;
  /** As `kubernetes` or `kubernetes.east`. Undefined for one that a child module configures. */
  readonly provider?: string;
  readonly tainted: boolean;
  readonly values: JsonObject;
}

export interface AppliedStack {
  readonly name: string;
  /** The cdk.tf.json that was just synthesized. */
  readonly configuration: JsonObject;
  readonly resources: readonly StateResource[];
  /** The steps of one kind that are in the state. */
  steps<Name extends StepName>(step: Name): (StateResource & StepRecord<Name>)[];
  /** Whether a step that covers a resource failed in the last apply. */
  hasFailed(address: string): boolean;
  /** The value of a piece of Terraform JSON, given the state and the variables. It may be secret. */
  evaluate(value: Json): Promise<Json>;
  /** A Terraform command line for this stack, with its variables, for a `fix`. */
  command(...args: string[]): string;
}

/** Reports on one kind of thing that a stack runs. It is called in the stack's folder, and changes nothing. */
export type Area = (stack: AppliedStack) => Promise<Finding[]>;
