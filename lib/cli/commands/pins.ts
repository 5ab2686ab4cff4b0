import type { Command } from 'commander';
import type { RollbackOptions, UpgradeOptions } from '../../pins/edits';

const PATH_HELP = 'an evenkeel.yaml (default: as for synth)';

const load = async () => ({ ...(await import('../../pins/rewrite.js')), ...(await import('../../pins/edits.js')) });

export function addPin(program: Command): void {
  program
    .command('pin')
    .description('resolve node images and add-on versions into evenkeel.lock.json; what is pinned stays')
    .argument('[path]', PATH_HELP)
    .option('--cluster <name>', 'only this cluster')
    .addHelpText('after', '\nExample:\n  evenkeel pin && git add evenkeel.lock.json')
    .action(async (project: string | undefined, { cluster }: { cluster?: string }) => {
      const { rewriteLock, pin } = await load();
      await rewriteLock({ project, cluster, all: true }, pin);
    });
}

export function addUpgrade(program: Command): void {
  program
    .command('upgrade')
    .description('write the next version into the parked colour in evenkeel.lock.json, and flip')
    .argument('[path]', PATH_HELP)
    .option('--to <version>', 'the Kubernetes version (default: the pinned one, with its newest node image)')
    .option('--cluster <name>', 'the cluster, if the project has several')
    .option('--pool <name...>', 'only these pools')
    .option('--addons', 'raise the add-ons even though the Kubernetes version stays')
    .option('--hold', 'raise the new colour beside the old one to try it; the next upgrade flips')
    .option('--flip', 'flip even if there is no newer image')
    .addHelpText('after', '\nExample:\n  evenkeel upgrade --to 1.34 && git diff && evenkeel deploy')
    .action(async (project: string | undefined, options: UpgradeOptions & { cluster?: string }) => {
      const { rewriteLock, upgrade } = await load();
      await rewriteLock({ project, cluster: options.cluster }, (subject) => upgrade(subject, options));
    });
}

export function addRollback(program: Command): void {
  program
    .command('rollback')
    .description('flip the workers back in evenkeel.lock.json; the control plane stays as it is')
    .argument('[path]', PATH_HELP)
    .option('--cluster <name>', 'the cluster, if the project has several')
    .option('--pool <name...>', 'only these pools')
    .option(
      '--control-plane',
      'once the workers are back, lower the add-ons; run again after applying, the control plane',
    )
    .addHelpText('after', '\nExample:\n  evenkeel rollback && evenkeel deploy')
    .action(async (project: string | undefined, options: RollbackOptions & { cluster?: string }) => {
      const { rewriteLock, rollback } = await load();
      await rewriteLock({ project, cluster: options.cluster }, (subject) => {
        const pins = rollback(subject, options);
        if (options.controlPlane && pins.version === subject.pins?.version)
          console.error('The add-ons go back first. Apply that, then run this again to lower the control plane.');
        return pins;
      });
    });
}
