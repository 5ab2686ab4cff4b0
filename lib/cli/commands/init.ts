import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Argument, Option, type Command } from 'commander';
import type { InitOptions } from '../init';

export function register(program: Command): void {
  const templates = readdirSync(join(__dirname, '..', 'templates')).filter((name) => !name.endsWith('-typescript'));
  program
    .command('init')
    .description('write a starting project')
    .addArgument(new Argument('[template]', 'what the project deploys').choices(templates).default('web'))
    .option('--typescript', 'write a TypeScript app in place of evenkeel.yaml')
    .option('--dir <folder>', 'where to write it', '.')
    .addOption(new Option('--ci <system>', 'also write a workflow that plans, reviews and applies').choices(['github']))
    .option('--runner <labels>', 'where it runs, as in self-hosted,linux (default: ubuntu-latest)')
    .addHelpText('after', '\nExample:\n  evenkeel init web --dir shop && cd shop && evenkeel synth')
    .action(async (template: string, options: InitOptions) => {
      const { init } = await import('../init.js');
      init(template, options);
    });
}
