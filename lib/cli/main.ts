import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';

/** A file in `commands/`. It loads its implementation inside the action, which keeps `--help` quick. */
interface CommandFile {
  register(program: Command): void;
}

export function addCommands(program: Command): void {
  const commands = join(__dirname, 'commands');
  for (const file of readdirSync(commands).filter((name) => name.endsWith('.js'))) {
    (require(join(commands, file)) as CommandFile).register(program);
  }
}

export async function main(argv: readonly string[]): Promise<void> {
  process.env.CHECKPOINT_DISABLE ??= '1';
  const program = new Command('evenkeel')
    .description('Change one line, run a plain terraform apply, and no request fails.')
    .version((require('../../package.json') as { version: string }).version)
    .showHelpAfterError('Add --help for usage and an example.');
  addCommands(program);

  try {
    await program.parseAsync(argv);
  } catch (error) {
    const { describeError } = await import('../util/errors.js');
    console.error(describeError(error));
    process.exitCode = 1;
  }
}
