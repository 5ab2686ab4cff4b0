import { Command } from 'commander';
import { addCi } from './commands/ci';
import { addCutover } from './commands/cutover';
import { addDeploy, addDestroy } from './commands/deploy';
import { addInit } from './commands/init';
import { addLinode } from './commands/linode';
import { addPin, addRollback, addUpgrade } from './commands/pins';
import { addPlan } from './commands/plan';
import { addPreflight } from './commands/preflight';
import { addReview } from './commands/review';
import { addHistory, addUndo } from './commands/revisions';
import { addStatus } from './commands/status';
import { addSynth } from './commands/synth';
import { addTryEks } from './commands/try-eks';

/** Each command loads its implementation only when it runs, which keeps `--help` quick. */
export function addCommands(program: Command): void {
  addCi(program);
  addCutover(program);
  addDeploy(program);
  addDestroy(program);
  addHistory(program);
  addInit(program);
  addLinode(program);
  addPin(program);
  addPlan(program);
  addPreflight(program);
  addReview(program);
  addRollback(program);
  addStatus(program);
  addSynth(program);
  addTryEks(program);
  addUndo(program);
  addUpgrade(program);
}

export async function main(argv: readonly string[]): Promise<void> {
  process.env.CHECKPOINT_DISABLE ??= '1';
  const program = new Command('evenkeel')
    .description('Change one line, run a plain terraform apply, and no request fails.')
    .version((require('../../package.json') as { version: string }).version)
    .showHelpAfterError('Add --help for usage and an example.');
  addCommands(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    const { describeError } = await import('../util/errors.js');
    console.error(describeError(error));
    process.exitCode = 1;
  }
}
