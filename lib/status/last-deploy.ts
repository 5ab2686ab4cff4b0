// What `evenkeel deploy` knew that the state does not hold: the variables that it was given, and why steps failed.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Terraform, Variables } from '../runtime/terraform';
import { nameOf, namesInEnvironment } from './variables';

export interface LastDeploy extends Variables {
  /** The variables that it was given but whose values are not kept, since they may be secret. */
  readonly withheld: readonly string[];
  /** The first line of each step's error, by address. */
  readonly failures: Readonly<Record<string, string>>;
}

const fileOf = ({ folder }: Terraform) => join(folder, '.terraform', 'evenkeel-last-deploy.json');

/** Every apply that changes the state, wherever it runs, changes this. */
function versionOf(state: string): string {
  const { lineage, serial } = JSON.parse(state.trim() || '{}') as { lineage?: string; serial?: number };
  return `${lineage} ${serial}`;
}

/** Call this once an apply has ended, whether or not it failed. */
export async function rememberDeploy(
  terraform: Terraform,
  { var: values = [], varFile = [] }: Variables,
  isSensitive: (name: string) => boolean,
  failures: LastDeploy['failures'],
): Promise<void> {
  const deploy: LastDeploy = {
    var: values.filter((value) => !isSensitive(nameOf(value))),
    varFile: varFile.map((file) => resolve(file)),
    withheld: [...values.map(nameOf).filter(isSensitive), ...namesInEnvironment()],
    failures,
  };
  const version = versionOf(await terraform.run(['state', 'pull']));
  writeFileSync(fileOf(terraform), JSON.stringify({ version, deploy }), { mode: 0o600 });
}

/** Undefined unless the last apply to change `state` was a deploy from this folder. */
export function lastDeploy(terraform: Terraform, state: string): LastDeploy | undefined {
  if (!existsSync(fileOf(terraform))) return undefined;
  const kept = JSON.parse(readFileSync(fileOf(terraform), 'utf8')) as { version: string; deploy: LastDeploy };
  const isCurrent = kept.version === versionOf(state) && (kept.deploy.varFile ?? []).every((file) => existsSync(file));
  return isCurrent ? kept.deploy : undefined;
}
