import type { Command } from 'commander';
import { withSynthOptions, type SynthOptions } from '../synth/options';

export function addStatus(program: Command): void {
  withSynthOptions(program.command('status'))
    .description('say what runs now, and whether it is what the project asks for; exit 1 if something is broken')
    .option('--json', 'print the findings as JSON')
    .addHelpText('after', '\nExample:\n  evenkeel status --json')
    .action(async (paths: string[], options: SynthOptions & { json?: boolean }) => {
      const { synthesize } = await import('../synth/index.js');
      const { statusOf } = await import('../../status/index.js');
      const { formatStatus } = await import('../../status/format.js');
      const stacks = [];
      for (const stack of await synthesize(paths, options)) stacks.push(await statusOf(stack));
      console.log(options.json ? JSON.stringify({ stacks }, null, 2) : formatStatus(stacks));
      if (stacks.some(({ findings }) => findings.some(({ state }) => state === 'broken'))) process.exitCode = 1;
    });
}
