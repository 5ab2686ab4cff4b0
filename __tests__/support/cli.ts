import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');

/** Runs the built CLI in a folder: `{ status, stdout, stderr }`. */
export function evenkeel(cwd, ...args) {
  return spawnSync(process.execPath, [join(ROOT, 'bin', 'evenkeel.js'), ...args], { cwd, encoding: 'utf8' });
}
