import { interpolate, toHcl } from '../terraform/template';
import type { Json, JsonObject } from '../util/json';

/** A step's `input`: what it is for. Review reads it from the plan, and the step from its environment. */
export interface StepRecord<Goal = JsonObject> {
  readonly evenkeel: 1;
  /** The step's folder in `lib/steps/`. */
  readonly step: string;
  /** The addresses whose change this step makes safe, relative to the step's module. */
  readonly covers: readonly string[];
  readonly goal: Goal;
}

export const RECORD_VARIABLE = 'EVENKEEL_STEP';
export const SECRETS_VARIABLE = 'EVENKEEL_SECRETS';
export const PHASE_VARIABLE = 'EVENKEEL_PHASE';

export interface StepDefinition {
  readonly step: string;
  readonly covers: readonly string[];
  /** Terraform JSON, so text in it must be escaped. It is stored in state and must hold nothing sensitive. */
  readonly goal: JsonObject;
  /** Terraform JSON that reaches the step but neither state nor the log. `kube` is the provider's connection. */
  readonly secrets?: JsonObject;
  /** The step runs again when this changes. */
  readonly triggers?: Json;
  /** A destroy provisioner sees only its own `input`, so it gets no `secrets`. @default ['create'] */
  readonly phases?: readonly ('create' | 'destroy')[];
}

/** The body of the `terraform_data` resource that runs a step. */
export function stepBody({ step, covers, goal, secrets, triggers, phases = ['create'] }: StepDefinition): JsonObject {
  const provisioner = phases.map((phase) => ({
    'local-exec': {
      interpreter: ['node'],
      command: stepPath(step),
      quiet: true,
      environment: {
        [RECORD_VARIABLE]: interpolate('jsonencode(self.input)'),
        ...(phase === 'destroy' && { [PHASE_VARIABLE]: phase }),
        ...(phase === 'create' && secrets && { [SECRETS_VARIABLE]: unmarked(`jsonencode(${toHcl(secrets)})`) }),
      },
      ...(phase === 'destroy' && { when: phase }),
    },
  }));
  return {
    input: { evenkeel: 1, step, covers: [...covers], goal },
    ...(triggers !== undefined && { triggers_replace: triggers }),
    provisioner,
  };
}

/** One sensitive value hides all of a provisioner's output, errors included, and spreads through a plan. */
export function unmarked(expression: string): string {
  return interpolate(`nonsensitive(sensitive(${expression}))`);
}

/** Where a step's program is, from the stack's folder. */
export function stepPath(step: string): string {
  return `steps/${step}.cjs`;
}

/** The steps whose programs a configuration runs. */
export function stepsIn(configuration: string): string[] {
  return [...new Set(Array.from(configuration.matchAll(/\bsteps\/([a-z-]+)\.cjs\b/g), (match) => match[1] ?? ''))];
}
