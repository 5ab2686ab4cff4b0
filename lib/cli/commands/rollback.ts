import type { Command } from 'commander';
import type { RollbackOptions } from '../../pins/edits';

export function register(program: Command): void {
  program
    .command('rollback')
    .description('flip the workers back in evenkeel.lock.json; the control plane stays as it is')
    .argument('[path]', 'an evenkeel.yaml (default: as for synth)')
    .option('--cluster <name>', 'the cluster, if the project has several')
    .option('--pool <name...>', 'only these pools')
    .option(
      '--control-plane',
      'once the workers are back, lower the add-ons; run again after applying, the control plane',
    )
    .addHelpText('after', '\nExample:\n  evenkeel rollback && evenkeel deploy')
    .action(async (project: string | undefined, options: RollbackOptions & { cluster?: string }) => {
      const { rewriteLock } = await import('../../pins/rewrite.js');
      const { rollback } = await import('../../pins/edits.js');
      await rewriteLock({ project, cluster: options.cluster }, (subject) => {
        const pins = rollback(subject, options);
        if (options.controlPlane && pins.version === subject.pins?.version)
          console.error('The add-ons go back first. Apply that, then run this again to lower the control plane.');
        return pins;
      });
    });
}
