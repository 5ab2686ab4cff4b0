import type { Command } from 'commander';
import { type StackOptions, withStackOptions } from '../deploy/options';

export function addStatus(program: Command): void {
  withStackOptions(program.command('status'))
    .description('say what runs now, and whether it is what the project asks for; exit 1 if something is broken')
    .option('--json', 'print the findings as JSON')
    .addHelpText('after', '\nExample:\n  evenkeel status --var image=example/web:1.5')
    .action(async (paths: string[], options: StackOptions & { json?: boolean }) => {
      const { chosenStacks } = await import('../deploy/plan.js');
      const { statusOf } = await import('../../status/index.js');
      const { formatStatus } = await import('../../status/format.js');
      const stacks = [];
      for (const stack of await chosenStacks(paths, options)) stacks.push(await statusOf(stack, options));
      console.log(options.json ? JSON.stringify({ stacks }, null, 2) : formatStatus(stacks));
      if (stacks.some(({ findings }) => findings.some(({ state }) => state === 'broken'))) process.exitCode = 1;
    });
}
