import type { Command } from 'commander';

export function register(program: Command): void {
  program
    .command('pin')
    .description('resolve node images and add-on versions into evenkeel.lock.json; what is pinned stays')
    .argument('[path]', 'an evenkeel.yaml (default: as for synth)')
    .option('--cluster <name>', 'only this cluster')
    .addHelpText('after', '\nExample:\n  evenkeel pin && git add evenkeel.lock.json')
    .action(async (project: string | undefined, { cluster }: { cluster?: string }) => {
      const { rewriteLock } = await import('../../pins/rewrite.js');
      const { pin } = await import('../../pins/edits.js');
      await rewriteLock({ project, cluster, all: true }, pin);
    });
}
