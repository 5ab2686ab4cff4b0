import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type Program, programPath } from '../contracts/steps';

const BUNDLES = join(__dirname, '..', '..', 'dist', 'bundles');

/** Copies programs into a stack's folder, so that it can be applied where evenkeel is not installed. */
export function writePrograms(stackFolder: string, programs: Iterable<Program>): void {
  for (const path of [...programs].map(programPath)) {
    mkdirSync(join(stackFolder, dirname(path)), { recursive: true });
    copyFileSync(join(BUNDLES, basename(path)), join(stackFolder, path));
  }
}
