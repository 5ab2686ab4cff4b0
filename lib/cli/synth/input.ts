import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { terraformFilesIn } from '../../formats/hcl/files';
import { kustomizeFolder } from '../../formats/kubernetes/kustomize';
import { EvenkeelError, refuse } from '../../util/errors';
import { readText } from '../../util/text-file';

export type Input =
  | { readonly type: 'application' | 'cdktf' | 'hcl'; readonly path: string }
  | { readonly type: 'kubernetes'; readonly paths: readonly string[] };

/** The path that stands for standard input. */
export const PIPE = '-';
const APPLICATION = /(^|\.)evenkeel\.ya?ml$/i;

/** Tells what kind of input the command line names. */
export function identifyInput(paths: readonly string[]): Input {
  if (paths.length === 0) {
    const project = projectIn('.');
    if (project) return project;
    if (kustomizeFolder('.')) return { type: 'kubernetes', paths: ['.'] };
    throw new EvenkeelError('There is no evenkeel.yaml or cdktf.json here. Name a path, or start with: evenkeel init');
  }
  const projects = paths.flatMap((path) => identifyOne(path) ?? []);
  if (projects[0] && paths.length > 1)
    refuse(projects[0].path, 'is a whole project, and cannot be mixed with other paths.');
  return projects[0] ?? { type: 'kubernetes', paths };
}

function identifyOne(path: string) {
  if (path === PIPE) return undefined;
  if (!existsSync(path)) refuse(path, 'does not exist.');
  if (statSync(path).isDirectory()) return projectIn(path) ?? moduleIn(path);
  if (/\.tf$/i.test(path)) refuse(path, 'is one file of a Terraform module. Name its folder.');
  if (basename(path) === 'cdktf.json') return { type: 'cdktf', path } as const;
  return APPLICATION.test(basename(path)) || declaresStacks(path)
    ? ({ type: 'application', path } as const)
    : undefined;
}

function moduleIn(folder: string) {
  return terraformFilesIn(folder).length > 0 ? ({ type: 'hcl', path: folder } as const) : undefined;
}

/** The evenkeel.yaml or cdktf.json in a folder, if it has one. */
export function projectIn(folder: string) {
  const names = readdirSync(folder).sort();
  const [application, other] = names.filter((name) => /^evenkeel\.ya?ml$/i.test(name));
  if (application && other)
    refuse(join(folder, other), `stands beside ${application}. Keep one, or name the one that you mean.`);
  if (application) return { type: 'application', path: join(folder, application) } as const;
  return names.includes('cdktf.json') ? ({ type: 'cdktf', path: join(folder, 'cdktf.json') } as const) : undefined;
}

/** Whether a file with another name, such as staging.yaml, is in the format of evenkeel.yaml. */
function declaresStacks(path: string): boolean {
  const text = readText(path);
  return /^stacks\s*:/m.test(text) && !/^(apiVersion|kind)\s*:/m.test(text);
}
