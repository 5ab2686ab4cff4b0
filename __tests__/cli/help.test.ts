import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { ROOT } from '../support/cli';

test.each(readdirSync(join(ROOT, 'lib/cli/commands')))('the help of %s has an example of it', async (file) => {
  let help = '';
  const program = new Command('evenkeel').configureOutput({ writeOut: (text) => (help += text) });
  (await import(join(ROOT, 'lib/cli/commands', file))).register(program);
  const [command] = program.commands;
  command.outputHelp();
  expect(help).toMatch(new RegExp(`Examples?:\\n[^]*evenkeel ${command.name()}`));
});
