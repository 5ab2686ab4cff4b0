import type { Command } from 'commander';
import type { UpgradeOptions } from '../../pins/edits';

export function register(program: Command): void {
  program
    .command('upgrade')
    .description('write the next version into the parked colour in evenkeel.lock.json, and flip')
    .argument('[path]', 'an evenkeel.yaml (default: as for synth)')
    .option('--to <version>', 'the Kubernetes version (default: the pinned one, with its newest node image)')
    .option('--cluster <name>', 'the cluster, if the project has several')
    .option('--pool <name...>', 'only these pools')
    .option('--addons', 'raise the add-ons even though the Kubernetes version stays')
    .option('--hold', 'raise the new colour beside the old one to try it; the next upgrade flips')
    .option('--flip', 'flip even if there is no newer image')
    .addHelpText('after', '\nExample:\n  evenkeel upgrade --to 1.34 && git diff && evenkeel deploy')
    .action(async (project: string | undefined, options: UpgradeOptions & { cluster?: string }) => {
      const { rewriteLock } = await import('../../pins/rewrite.js');
      const { upgrade } = await import('../../pins/edits.js');
      await rewriteLock({ project, cluster: options.cluster }, (subject) => upgrade(subject, options));
    });
}
