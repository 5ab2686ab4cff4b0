import { Argument, Option, type Command } from 'commander';
import type { InitOptions } from '../init';

/** Each has a folder in `cli/templates/`, to which the build adds the shop from `stacks/`. */
const TEMPLATES = ['eks', 'fleet', 'linode', 'shop', 'web'];

export function addInit(program: Command): void {
  program
    .command('init')
    .description('write a starting project')
    .addArgument(new Argument('[template]', 'what the project deploys').choices(TEMPLATES).default('web'))
    .option('--typescript', 'write a TypeScript app in place of evenkeel.yaml')
    .option('--dir <folder>', 'where to write it', '.')
    .addOption(
      new Option('--ci <system>', 'also write a workflow that plans, reviews and applies').choices([
        'github',
        'gitlab',
      ]),
    )
    .option('--runner <labels>', 'where it runs, as in self-hosted,linux (default on GitHub: ubuntu-latest)')
    .addHelpText('after', '\nExample:\n  evenkeel init web --dir shop && cd shop && evenkeel synth')
    .action(async (template: string, options: InitOptions) => (await import('../init.js')).init(template, options));
}
