import type { Command } from 'commander';
import type { DeployOptions } from '../deploy';
import { withSynthOptions } from '../synth/options';

const repeated = (value: string, earlier: readonly string[] = []) => [...earlier, value];

/** The arguments and the action that `deploy` and `destroy` share. */
function addJob(program: Command, job: 'deploy' | 'destroy'): Command {
  return withSynthOptions(program.command(job))
    .option('--stack <name>', 'only this stack; may be repeated', repeated)
    .option('--var <name=value>', 'set a Terraform variable; may be repeated', repeated)
    .option('--var-file <file>', 'set Terraform variables from a file; may be repeated', repeated)
    .option('-y, --auto-approve', 'do not ask before applying')
    .option('--tofu', 'use OpenTofu (default: EVENKEEL_TERRAFORM, else terraform, else tofu)')
    .action(async (paths: string[], options: DeployOptions) =>
      (await import('../deploy/index.js')).deploy(job, paths, options),
    );
}

export function addDeploy(program: Command): void {
  addJob(program, 'deploy')
    .description('synth, then plan, review, confirm and apply each stack in order; exit 2 on downtime')
    .option('--allow <address...>', 'accept downtime at these addresses')
    .addHelpText('after', '\nExample:\n  evenkeel deploy --stack shop --var image=example/web:1.5');
}

export function addDestroy(program: Command): void {
  addJob(program, 'destroy')
    .description('synth, then plan, confirm and destroy each stack, in the reverse of the order of deploy')
    .addHelpText('after', '\nExample:\n  evenkeel destroy --stack shop');
}
