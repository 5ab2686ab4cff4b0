import type { Command } from 'commander';
import type { DeployOptions } from '../deploy';
import { withStackOptions } from '../deploy/options';
import { withReviewOptions } from './review';

/** The arguments and the action that `deploy` and `destroy` share. */
function addJob(program: Command, job: 'deploy' | 'destroy'): Command {
  return withStackOptions(program.command(job))
    .option('-y, --auto-approve', 'do not ask before applying')
    .action(async (paths: string[], options: DeployOptions) =>
      (await import('../deploy/index.js')).deploy(job, paths, options),
    );
}

export function addDeploy(program: Command): void {
  withReviewOptions(addJob(program, 'deploy'))
    .description('synth, then plan, review, confirm and apply each stack in order; exit 2 on downtime')
    .addHelpText('after', '\nExample:\n  evenkeel deploy --stack shop --var image=example/web:1.5');
}

export function addDestroy(program: Command): void {
  addJob(program, 'destroy')
    .description('synth, then plan, confirm and destroy each stack, in the reverse of the order of deploy')
    .addHelpText('after', '\nExample:\n  evenkeel destroy --stack shop');
}
