import { readCdktfProject } from './cdktf-app';
import { projectIn } from './input';
import { DEFAULT_OUTPUT } from './options';

/** Where synth writes for the project in this folder, unless it is given --out. */
export function outputFolder(): string {
  const input = projectIn('.');
  return input?.type === 'cdktf' ? readCdktfProject(input.path).output : DEFAULT_OUTPUT;
}
