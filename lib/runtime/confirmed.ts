import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIRMS_VARIABLE, RUN_VARIABLE } from '../contracts/confirmed-step';
import { runStep, type StepContext } from './step';

/** `runStep` for a step made by `confirmedStep`. The confirmation repeats it only if it never got to its end. */
export function runConfirmedStep<Goal, Secrets = object>(
  step: (context: StepContext<Goal, Secrets>) => Promise<void>,
): void {
  const { [RUN_VARIABLE]: run, [CONFIRMS_VARIABLE]: confirms } = process.env;
  const receipt = join('.terraform', `evenkeel-done-${run ?? confirms}`);

  runStep<Goal, Secrets>(async (context) => {
    if (confirms && existsSync(receipt)) return rmSync(receipt);
    await step(context);
    try {
      if (run) writeFileSync(receipt, '');
    } catch {
      // In a folder that cannot be written to, the confirmation just checks again.
    }
  });
}
