import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../example';
import { run, scratch, shell } from '../process';

/** Builds the last release with today's dependencies, and gives its command. A shallow clone lacks that commit. */
export async function releasedProgram() {
  const folder = scratch('released');
  await shell(`set -o pipefail; git archive e4359e3 | tar -x -C ${folder}`, { cwd: ROOT });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  await run([process.execPath, 'scripts/build.js'], { cwd: folder });
  return join(folder, 'bin', 'evenkeel.js');
}
