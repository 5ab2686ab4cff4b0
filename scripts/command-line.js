// The CLI's commands as the build has them, to be read and not run.
const { Command } = require('commander');
const { addCommands } = require('../dist/cli/main');

const withSubcommands = (command) => command.commands.flatMap((inner) => [inner, ...withSubcommands(inner)]);

exports.commandLine = () => {
  const program = new Command('evenkeel').exitOverride().configureOutput({ writeOut() {}, writeErr() {} });
  addCommands(program);
  return { program, commands: withSubcommands(program) };
};
