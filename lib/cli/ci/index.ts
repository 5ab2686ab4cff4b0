import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EvenkeelError } from '../../util/errors';

export const PIPELINE_PATHS = { github: '.github/workflows/evenkeel.yml', gitlab: '.gitlab-ci.yml' } as const;
export type CiSystem = keyof typeof PIPELINE_PATHS;

/** A pipeline's file. `runner` is one label, or several with commas between them. */
export function pipelineFor(system: CiSystem, runner = system === 'github' ? 'ubuntu-latest' : undefined): string {
  const labels = runner?.split(',').map((label) => label.trim()) ?? [];
  if (!labels.every((label) => /^\w[\w.-]*$/.test(label))) {
    throw new EvenkeelError(
      `--runner is "${runner}". Give labels of letters, digits, "-", "_" and ".", as in self-hosted,linux.`,
    );
  }
  const read = (name: string) => readFileSync(join(__dirname, 'templates', name), 'utf8').replaceAll('\r', '');
  const { name, version } = require('../../../package.json') as { name: string; version: string };
  const list = `[${labels.map((label) => `'${label}'`).join(', ')}]`;
  return read(`${system}.yml`)
    .replace(/^( +)SET_UP\n/gm, (_, indent: string) => read('github-set-up.yml').replace(/^(?=.)/gm, indent))
    .replace(/^(.*: )RUNNER\n/gm, (_, key: string) => (labels.length > 0 ? `${key}${list}\n` : ''))
    .replaceAll('DEFAULT_PACKAGE', `${name}@${version}`);
}
