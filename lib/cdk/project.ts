import { App, type TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { resolve } from 'node:path';
import { realPath } from '../util/paths';

/** The context key for the folder that paths in props start from. It is the current folder unless set. */
export const PROJECT_FOLDER = 'evenkeel/projectFolder';

/** The context key for where the output will end up, when it is written somewhere else first. */
export const FINAL_OUTPUT = 'evenkeel/finalOutput';

/** The metadata key for the `file:line` that a construct was made from. */
export const SOURCE = 'evenkeel/source';

function nearestMetadata(construct: Construct, key: string): string | undefined {
  const entry = construct.node.scopes.flatMap(({ node }) => node.metadata).findLast(({ type }) => type === key);
  return entry?.data as string | undefined;
}

/** Where messages say that a construct is: its place in a file, else its path. */
export function placeOf(construct: Construct): string {
  return nearestMetadata(construct, SOURCE) ?? construct.node.path;
}

/** Gives one stack its own project folder. It is metadata because a construct with children cannot be given context. */
export function setProjectFolder(stack: Construct, folder: string): void {
  stack.node.addMetadata(PROJECT_FOLDER, folder);
}

/** The absolute path of a file that a prop names. It is for reading at synth, and must not reach the output. */
export function projectPath(scope: Construct, path = '.'): string {
  const folder =
    nearestMetadata(scope, PROJECT_FOLDER) ?? (scope.node.tryGetContext(PROJECT_FOLDER) as string | undefined);
  return resolve(folder ?? '.', path);
}

/** The stack's folder in the finished output. */
export function stackFolder(stack: TerraformStack): string {
  const output = (stack.node.tryGetContext(FINAL_OUTPUT) as string | undefined) ?? App.of(stack).outdir;
  return realPath(resolve(output, 'stacks', stack.node.id));
}
