import type { Command } from 'commander';
import { withSynthOptions, type SynthOptions } from '../synth/options';

export function addSynth(program: Command): void {
  withSynthOptions(program.command('synth'))
    .description('write Terraform that rolls safely, to DIR/stacks/NAME')
    .option('--json', 'print the report as JSON')
    .addHelpText('after', '\nExample:\n  evenkeel synth k8s/ && terraform -chdir=cdktf.out/stacks/main apply')
    .action(async (paths: string[], options: SynthOptions & { json?: boolean }) => {
      const { synthesize } = await import('../synth/index.js');
      const { printSummary } = await import('../synth/summary.js');
      const stacks = await synthesize(paths, options);
      if (options.json) console.log(JSON.stringify({ stacks }, null, 2));
      else printSummary(stacks);
    });
}
