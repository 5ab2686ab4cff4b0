import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EvenkeelError } from '../../util/errors';

export const WORKFLOW_PATH = '.github/workflows/evenkeel.yml';

/** A GitHub Actions workflow. `runner` is one label, or several with commas between them. */
export function githubWorkflow(runner = 'ubuntu-latest'): string {
  const labels = runner.split(',').map((label) => label.trim());
  if (!labels.every((label) => /^\w[\w.-]*$/.test(label))) {
    throw new EvenkeelError(
      `--runner is "${runner}". Give labels of letters, digits, "-", "_" and ".", as in self-hosted,linux.`,
    );
  }
  const read = (name: string) => readFileSync(join(__dirname, 'templates', name), 'utf8');
  const { name, version } = require('../../../package.json') as { name: string; version: string };
  return read('github.yml')
    .replace(/^( +)SET_UP\n/gm, (_, indent: string) => read('github-set-up.yml').replace(/^(?=.)/gm, indent))
    .replace(/(?<=runs-on: )RUNNER/g, `[${labels.map((label) => `'${label}'`).join(', ')}]`)
    .replace('DEFAULT_PACKAGE', `${name}@${version}`);
}
