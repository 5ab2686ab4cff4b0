import { refuse } from '../../core/errors';
import type { SynthOptions } from './options';

/** Writes `stacks/main` and `manifest.json` into `staging`. */
export async function writeHcl(
  source: string,
  _staging: string,
  _output: string,
  _options: SynthOptions,
): Promise<void> {
  refuse(source, 'holds Terraform HCL, which this version cannot read.');
}
