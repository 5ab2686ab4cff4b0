import { resolve } from 'node:path';
import type { Construct } from 'constructs';

/** The context key for the folder that paths in props start from. It is the current folder unless set. */
export const PROJECT_FOLDER = 'evenkeel/projectFolder';

/** The context key for where the output will end up, when it is written somewhere else first. */
export const FINAL_OUTPUT = 'evenkeel/finalOutput';

/** The metadata key for the `file:line` that a construct was made from. */
export const SOURCE = 'evenkeel/source';

/** Where messages say that a construct is: its place in a file, else its path. */
export function placeOf(construct: Construct): string {
  const entry = construct.node.scopes.flatMap(({ node }) => node.metadata).findLast(({ type }) => type === SOURCE);
  return (entry?.data as string | undefined) ?? construct.node.path;
}

/** The absolute path of a file that a prop names. It is for reading at synth, and must not reach the output. */
export function projectPath(scope: Construct, path = '.'): string {
  return resolve((scope.node.tryGetContext(PROJECT_FOLDER) as string | undefined) ?? '.', path);
}
