import type { Command } from 'commander';
import { withDeployOptions, type DeployOptions } from '../deploy/options';

export function register(program: Command): void {
  withDeployOptions(program.command('deploy'))
    .description('synth, then plan, review, confirm and apply each stack in order; exit 2 on downtime')
    .option('--allow <address...>', 'accept downtime at these addresses')
    .addHelpText('after', '\nExample:\n  evenkeel deploy --stack shop --var image=example/web:1.5')
    .action(async (paths: string[], options: DeployOptions) =>
      (await import('../deploy/index.js')).deploy('deploy', paths, options),
    );
}
