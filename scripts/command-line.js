// The CLI's commands as the build has them, to be read and not run.
const { readdirSync } = require('node:fs');
const { join } = require('node:path');
const { Command } = require('commander');

const FOLDER = join(__dirname, '..', 'dist', 'cli', 'commands');

const withSubcommands = (command) => command.commands.flatMap((inner) => [inner, ...withSubcommands(inner)]);

exports.commandLine = () => {
  const program = new Command('evenkeel').exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
  for (const file of readdirSync(FOLDER).sort()) require(join(FOLDER, file)).register(program);
  return { program, commands: withSubcommands(program) };
};
