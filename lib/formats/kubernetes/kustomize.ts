import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { refuse } from '../../util/errors';
import { LIMITS } from '../../util/limits';
import { shownPath } from '../../util/text-file';

const FILE_NAMES = ['kustomization.yaml', 'kustomization.yml', 'Kustomization'];
const BUILDERS = [
  ['kustomize', 'build'],
  ['kubectl', 'kustomize'],
] as const;

/** The kustomize folder that a path names, as the folder itself or as its kustomization file. */
export function kustomizeFolder(path: string): string | undefined {
  if (FILE_NAMES.includes(basename(path))) return dirname(path);
  return FILE_NAMES.some((name) => existsSync(join(path, name))) ? path : undefined;
}

/** The YAML that kustomize builds from a folder. */
export function buildKustomization(folder: string): string {
  for (const [program, command] of BUILDERS) {
    const options = { cwd: folder, encoding: 'utf8', maxBuffer: LIMITS.fileBytes } as const;
    const { error, status, stdout, stderr } = spawnSync(program, [command, '.'], options);
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === 'ENOENT') continue;
    if (code === 'ENOBUFS')
      refuse(shownPath(folder), `builds more than the limit of ${LIMITS.fileBytes} bytes. Split it.`);
    return status === 0
      ? stdout
      : refuse(shownPath(folder), `${program} ${command} failed: ${error?.message ?? stderr.trim()}`);
  }
  return refuse(
    shownPath(folder),
    'is a kustomize folder, and neither kustomize nor kubectl is on the PATH. Install one.',
  );
}
