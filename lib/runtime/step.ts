import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { STEP_VARIABLES, type StepRecord } from '../contracts/step';
import type { GoalOf, SecretsOf, StepName } from '../contracts/steps';
import { describeError } from '../util/errors';

export interface StepContext<Name extends StepName> {
  readonly goal: GoalOf<Name>;
  readonly secrets: Partial<SecretsOf<Name>>;
  readonly phase: 'create' | 'destroy';
}

/**
 * The entry point of every step, whose name gives `work` its types. A step that gets to its end leaves a receipt, and
 * its confirmation repeats the work only if it finds none.
 */
export function runStep<Name extends StepName>(_name: Name, work: (context: StepContext<Name>) => Promise<void>): void {
  // A step that outlived a killed Terraform would race with the next apply.
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.exit(1), 100).unref();

  const perform = async () => {
    const [run, confirms] = [take('run'), take('confirms')];
    const receipt = join('.terraform', `evenkeel-done-${run ?? confirms}`);
    if (confirms && existsSync(receipt)) return rmSync(receipt);
    const { goal } = JSON.parse(take('record') ?? '') as StepRecord<Name>;
    const secrets = JSON.parse(take('secrets') ?? '{}') as Partial<SecretsOf<Name>>;
    await work({ goal, secrets, phase: take('phase') === 'destroy' ? 'destroy' : 'create' });
    try {
      if (run) writeFileSync(receipt, '');
    } catch {
      // In a folder that cannot be written to, the confirmation does the work again, which is always safe.
    }
  };
  perform().then(
    () => process.exit(0),
    (error: unknown) => process.stderr.write(`${describeError(error)}\n`, () => process.exit(1)),
  );
}

/** Reads one of the step's variables, and keeps it from the programs that the step starts. */
function take(variable: keyof typeof STEP_VARIABLES): string | undefined {
  const value = process.env[STEP_VARIABLES[variable]];
  delete process.env[STEP_VARIABLES[variable]];
  return value;
}
