// How a step is written as Terraform resources, and read back from a configuration, a plan or a state.
import { instanceOf, repetitionOf } from '../terraform/repetition';
import { interpolate, toHcl } from '../terraform/template';
import { blocksOf, type Json, type JsonObject } from '../util/json';
import { type GoalOf, programPath, type SecretsOf, type StepName, STEPS } from './steps';

/** The environment variables through which a step is told what to do. */
export const STEP_VARIABLES = {
  record: 'EVENKEEL_STEP',
  secrets: 'EVENKEEL_SECRETS',
  phase: 'EVENKEEL_PHASE',
  /** The id of the step's resource, which is new for each run. */
  run: 'EVENKEEL_RUN',
  /** The same id, when it is the step's confirmation that runs. */
  confirms: 'EVENKEEL_CONFIRMS',
} as const;

/** A step's `input`, which state keeps. Review reads it from the plan, and the step from its environment. */
export interface StepRecord<Name extends StepName = StepName> {
  readonly evenkeel: 1;
  readonly step: Name;
  /** The addresses whose change this step makes safe, relative to the step's module. */
  readonly covers: readonly string[];
  readonly goal: GoalOf<Name>;
}

/** A value as synth writes it: each field is Terraform JSON, so it may be an expression, and its text is escaped. */
export type Written<Value> = { readonly [Field in keyof Value]: Json };

export interface StepDefinition<Name extends StepName = StepName> {
  readonly step: Name;
  /** The addresses whose change the step makes safe. @default none */
  readonly covers?: readonly string[];
  /** It is stored in state, so it must hold nothing sensitive. */
  readonly goal: Written<GoalOf<Name>>;
  /** These reach the step, but neither state nor the log. */
  readonly secrets?: Partial<Written<SecretsOf<Name>>>;
  /** The step runs again when this changes. */
  readonly triggers?: Json;
  /** Whether it runs when its resource is created. @default true */
  readonly onCreate?: boolean;
  /** Whether it runs at a destroy too, with no `secrets`, and whether a failure then stops Terraform. @default no */
  readonly onDestroy?: 'fail' | 'continue';
  /** Terraform's own arguments for the resource: `depends_on`, `count`, `for_each` and `lifecycle`. */
  readonly meta?: JsonObject;
}

/** The name or the address of a step's confirmation, from the step's own. */
export function confirmationOf(step: string): string {
  return `${step}_done`;
}

/**
 * The `terraform_data` resources of a step, by name. The last one is what others must wait for.
 *
 * Terraform records a resource as created while its provisioner still runs, so after `kill -9` a lone step would pass
 * for done. A confirmed step is therefore followed by a second resource. After a kill, that one is missing from the
 * state, and the next apply finishes the work through it.
 */
export function stepResources<Name extends StepName>(
  name: string,
  { step, covers = [], goal, secrets, triggers, onCreate = true, onDestroy, meta = {} }: StepDefinition<Name>,
): [name: string, body: JsonObject][] {
  const { confirmed } = STEPS[step];
  const hidden = secrets && { [STEP_VARIABLES.secrets]: unmarked(`jsonencode(${toHcl(secrets as JsonObject)})`) };
  const run = (resource: string, variables: JsonObject, options?: JsonObject) => ({
    'local-exec': {
      interpreter: ['node'],
      command: programPath(step),
      quiet: true,
      environment: { [STEP_VARIABLES.record]: interpolate(`jsonencode(${resource}.input)`), ...variables },
      ...options,
    },
  });
  const create = run('self', { ...hidden, ...(confirmed && { [STEP_VARIABLES.run]: interpolate('self.id') }) });
  const atDestroy = { when: 'destroy', ...(onDestroy === 'continue' && { on_failure: onDestroy }) };
  const body = {
    input: { evenkeel: 1, step, covers: [...covers], goal: goal as JsonObject },
    ...(triggers !== undefined && { triggers_replace: triggers }),
    provisioner: [
      ...(onCreate ? [create] : []),
      ...(onDestroy ? [run('self', { [STEP_VARIABLES.phase]: 'destroy' }, atDestroy)] : []),
    ],
    ...meta,
  };
  if (!confirmed) return [[name, body]];

  const instance = instanceOf(`terraform_data.${name}`, meta);
  const id = interpolate(`${instance}.id`);
  const provisioner = [run(instance, { ...hidden, [STEP_VARIABLES.confirms]: id })];
  return [
    [name, body],
    [confirmationOf(name), { triggers_replace: id, provisioner, ...repetitionOf(meta) }],
  ];
}

/** The record in a resource's block or values, if the resource is a step, and is that one if `step` is given. */
export function recordIn<Name extends StepName>(values: Json, step?: Name): StepRecord<Name> | undefined {
  const [input] = blocksOf(blocksOf(values)[0]?.input);
  const isStep = input?.evenkeel === 1 && Object.hasOwn(STEPS, String(input.step)) && Array.isArray(input.covers);
  return isStep && (!step || input.step === step) ? (input as unknown as StepRecord<Name>) : undefined;
}

/** One sensitive value hides all of a provisioner's output, errors included, and spreads through a plan. */
export function unmarked(expression: string): string {
  return interpolate(`nonsensitive(sensitive(${expression}))`);
}
