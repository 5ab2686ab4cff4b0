import type { Command } from 'commander';
import { minorVersion } from './preflight';

export function addTryEks(program: Command): void {
  program
    .command('try-eks')
    .description('make a throwaway EKS cluster in your account, upgrade it under load, and destroy it; it costs money')
    .argument('<folder>', "a new folder, for the project and Terraform's state")
    .requiredOption('--region <name>', 'the AWS region')
    .requiredOption('--from <version>', 'the version to start at; the trial upgrades to the next one', minorVersion)
    .option('--accept-cost', 'go ahead; without this, it only says what it would cost')
    .addHelpText('after', '\nExample:\n  evenkeel try-eks trial --region us-east-1 --from 1.35 --accept-cost')
    .action(async (folder: string, options: { region: string; from: string; acceptCost?: boolean }) =>
      (await import('../eks-trial/index.js')).tryEks(folder, options),
    );
}
