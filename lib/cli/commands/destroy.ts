import type { Command } from 'commander';
import { withDeployOptions, type DeployOptions } from '../deploy/options';

export function register(program: Command): void {
  withDeployOptions(program.command('destroy'))
    .description('synth, then plan, confirm and destroy each stack, in the reverse of the order of deploy')
    .addHelpText('after', '\nExample:\n  evenkeel destroy --stack shop')
    .action(async (paths: string[], options: DeployOptions) =>
      (await import('../deploy/index.js')).deploy('destroy', paths, options),
    );
}
