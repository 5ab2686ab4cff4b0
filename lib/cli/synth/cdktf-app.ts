import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { readYaml } from '../../formats/yaml-file';
import { EvenkeelError, refuse } from '../../util/errors';
import { isObject } from '../../util/json';
import { ownCopyPath } from '../own-copy';
import { DEFAULT_OUTPUT } from './options';

interface CdktfProject {
  readonly folder: string;
  readonly app: string;
  readonly output: string;
  readonly context: object;
}

export function readCdktfProject(file: string): CdktfProject {
  const value = readYaml(file)[0]?.value;
  if (!isObject(value) || typeof value.app !== 'string')
    refuse(file, 'has no "app", the command that runs your program.');
  const folder = dirname(file);
  const output = typeof value.output === 'string' ? join(folder, value.output) : DEFAULT_OUTPUT;
  return { folder, app: value.app, output, context: isObject(value.context) ? value.context : {} };
}

/** Runs the app as `cdktf synth` does. What it prints goes to stderr, which keeps stdout for our report. */
export function runCdktfApp({ folder, app, context }: CdktfProject, outdir: string, ours: object): void {
  const { status } = spawnSync(app, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 2, 2],
    env: {
      ...process.env,
      PATH: [resolve(folder, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
      NODE_PATH: ownCopyPath(),
      CDKTF_OUTDIR: outdir,
      CDKTF_CONTEXT_JSON: JSON.stringify({ ...context, ...ours }),
    },
  });
  if (status !== 0) throw new EvenkeelError(`The app failed: ${app}`);
  if (!existsSync(join(outdir, 'manifest.json'))) {
    throw new EvenkeelError(`The app wrote nothing. It must call app.synth(), and leave outdir unset: ${app}`);
  }
}
