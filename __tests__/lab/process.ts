import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, openSync, writeFileSync } from 'node:fs';
import { constants, setPriority } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export { sleep };
export const LAB_DIR = process.env.LAB_DIR;
export const LAB_TOOLS = process.env.LAB_TOOLS;
/** From 1. Test files that run side by side take their addresses and ports from it. */
export const WORKER = Number(process.env.JEST_WORKER_ID ?? 1);

if (!process.env.EVENKEEL_IN_LAB) throw new Error('This runs only inside the lab: use npm run test:live.');

/** Starts a command. `done` gives its exit code and output, whether or not it failed. */
export function start([command, ...args], { input = '', env = {}, ...options }: any = {}) {
  const child = spawn(command, args, { ...options, env: { ...process.env, ...env } });
  const began = Date.now();
  const seen = { stdout: '', output: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => ((seen.stdout += text), (seen.output += text)));
  child.stderr.setEncoding('utf8').on('data', (text) => (seen.output += text));
  child.stdin.on('error', () => {}).end(input);
  const done = new Promise<any>((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ code, ...seen, seconds: (Date.now() - began) / 1000 }));
  });
  return { child, seen, done };
}

/** Runs a command that must succeed, and gives its standard output. */
export async function run(argv, options = {}) {
  const { code, stdout, output } = await start(argv, options).done;
  if (code !== 0) throw new Error(`${argv.join(' ')} exited with ${code}:\n${output}`);
  return stdout;
}

export const shell = (script, options = {}) => run(['bash', '-euc', script], options);

/** Starts a server that lives until it is killed or the lab ends, and gives its process id. */
export function daemon(name, [command, ...args], env = {}) {
  const log = openSync(join(LAB_DIR, 'log', `${name}.log`), 'a');
  const child = spawn(command, args, { detached: true, stdio: ['ignore', log, log], env: { ...process.env, ...env } });
  child.unref();
  return child.pid;
}

/** For a process that stands for another machine, such as a client, and so must not wait for the lab's cores. */
export const runFirst = (child) => setPriority(child.pid, constants.priority.PRIORITY_HIGHEST);

/** Waits until `check` gives something truthy without throwing. */
export async function until(what, check, seconds = 90) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    let last = '';
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      last = error.message;
    }
    if (Date.now() > deadline) throw new Error(`Waited ${seconds} s for ${what}. ${last}`);
    await sleep(250);
  }
}

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  return path;
}

/** A folder that goes when the lab does. */
export function scratch(name) {
  return mkdtempSync(join(LAB_DIR, `${name}-`));
}

/** Prints a measured figure among the test results. */
export function report(line) {
  process.stderr.write(`    measured: ${line}\n`);
}
