import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { LIVE_VARIABLE } from '../../contracts/live-line';
import { listed } from '../../review/verdict';
import type { Terraform } from '../../runtime/terraform';
import { EvenkeelError } from '../../util/errors';
import type { Progress } from './progress';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Runs a `-json` command with its progress shown. Terraform saves its state after one interrupt, but not after two.
 * So Terraform runs detached from the terminal, and this process passes each signal on exactly once.
 */
export async function watch(
  { program, folder }: Terraform,
  args: readonly string[],
  progress: Progress,
): Promise<void> {
  const apart = process.platform !== 'win32';
  const env = { ...process.env, [LIVE_VARIABLE]: '1' };
  const child = spawn(program, args, { cwd: folder, env, detached: apart, stdio: ['ignore', 'pipe', 'pipe'] });
  for (const input of [child.stdout, child.stderr])
    createInterface({ input }).on('line', (line) => progress.take(line));
  const ticker = setInterval(() => progress.board.refresh(), 500);

  let interruptedAt = 0;
  const interrupt = () => {
    // npm passes on a Ctrl-C that has also come to us directly.
    if (Date.now() - interruptedAt < 1000) return;
    interruptedAt = Date.now();
    progress.board.print('Stopping, and saving the state. Another Ctrl-C would stop at once, and may lose some of it.');
    if (apart) child.kill('SIGINT');
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    const [code] = (await once(child, 'close')) as [number | null];
    if (interruptedAt) throw new EvenkeelError('Stopped. Run the same command again to go on from here.');
    if (code === 0) return;
    const failed = [...new Set([...progress.failures.keys()].map((address) => progress.titleOf(address)))];
    const where = failed.length > 0 ? `, at ${listed(failed)}` : '';
    throw new EvenkeelError(`${program} ${args[0]} failed in ${folder}${where}. The cause is above.`);
  } finally {
    clearInterval(ticker);
    progress.board.erase();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  }
}
