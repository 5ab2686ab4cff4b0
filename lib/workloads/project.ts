import { resolve } from 'node:path';
import type { Construct } from 'constructs';

/** The context key for the folder that paths in props start from. It is the current folder unless set. */
export const PROJECT_FOLDER = 'evenkeel/projectFolder';

/** The absolute path of a file that a prop names. It is for reading at synth, and must not reach the output. */
export function projectPath(scope: Construct, path = '.'): string {
  return resolve((scope.node.tryGetContext(PROJECT_FOLDER) as string | undefined) ?? '.', path);
}
