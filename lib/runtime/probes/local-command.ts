import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { exited } from './target';

/** Runs a command on this machine with no shell, and throws unless it exits with 0. */
export async function runLocally(
  [program = '', ...args]: readonly string[],
  signal: AbortSignal,
  variables: Readonly<Record<string, string>> = {},
): Promise<void> {
  const env = { ...process.env, ...variables };
  const child = spawn(program, args, { env, signal, killSignal: 'SIGKILL', stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text: string) => (output = (output + text).slice(-8192)));
  }
  const closed = new Promise((resolve) => child.on('close', resolve));
  const [code, killedBy] = (await once(child, 'exit')) as [number | null, string | null];
  if (code === 0) return;
  // The wait for output is bounded, since a process that the command left running may hold the pipes open.
  await Promise.race([closed, sleep(200)]);
  throw exited(code ?? killedBy, output);
}
