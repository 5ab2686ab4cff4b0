import { copyFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { stepPath, stepsIn } from '../contracts/step';

const BUNDLES = join(__dirname, '..', '..', 'dist', 'bundles');

/** Puts the program of every step that `configuration` runs into the stack's folder. */
export function writeSteps(stackFolder: string, configuration: string): void {
  for (const path of stepsIn(configuration).map(stepPath)) {
    mkdirSync(join(stackFolder, dirname(path)), { recursive: true });
    copyFileSync(join(BUNDLES, basename(path)), join(stackFolder, path));
  }
}
