import { PHASE_VARIABLE, RECORD_VARIABLE, SECRETS_VARIABLE, type StepRecord } from '../contracts/step';
import { describeError } from '../util/errors';

export interface StepContext<Goal, Secrets> {
  readonly goal: Goal;
  readonly secrets: Partial<Secrets>;
  readonly phase: 'create' | 'destroy';
}

/** The entry point of every `steps/NAME/main.ts`. */
export function runStep<Goal, Secrets = object>(step: (context: StepContext<Goal, Secrets>) => Promise<void>): void {
  // A step that outlived a killed Terraform would race with the next apply.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(1), 100).unref();

  const run = async () => {
    const { goal } = JSON.parse(take(RECORD_VARIABLE) ?? '') as StepRecord<Goal>;
    const secrets = JSON.parse(take(SECRETS_VARIABLE) ?? '{}') as Partial<Secrets>;
    await step({ goal, secrets, phase: take(PHASE_VARIABLE) === 'destroy' ? 'destroy' : 'create' });
  };
  run().then(
    () => process.exit(0),
    (error: unknown) => process.stderr.write(`${describeError(error)}\n`, () => process.exit(1)),
  );
}

/** Reads a variable, and keeps it from the programs that the step starts. */
function take(name: string): string | undefined {
  const value = process.env[name];
  delete process.env[name];
  return value;
}
