import { Command } from 'commander';
import { addCommands } from '../../lib/cli/main';

const program = new Command('evenkeel');
addCommands(program);

test.each(program.commands.map((command) => [command.name(), command]))(
  'the help of %s has an example of it',
  (name, command: any) => {
    let help = '';
    command.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
    expect(help).toMatch(new RegExp(`Examples?:\\n[^]*evenkeel ${name}`));
  },
);
