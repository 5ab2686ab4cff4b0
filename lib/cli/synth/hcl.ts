import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_FILE } from '../../contracts/report';
import { synthesizeHcl } from '../../mirror';
import type { SynthOptions } from './options';

const STACK = {
  name: 'main',
  workingDirectory: 'stacks/main',
  synthesizedStackPath: 'stacks/main/cdk.tf.json',
  dependencies: [],
};

/** Writes `stacks/main` and `manifest.json` into `staging`. */
export async function writeHcl(
  source: string,
  staging: string,
  output: string,
  { gates }: SynthOptions,
): Promise<void> {
  const stackFolder = join(staging, STACK.workingDirectory);
  const finalStackFolder = join(output, STACK.workingDirectory);
  const report = await synthesizeHcl({ source, stackFolder, finalStackFolder, settings: gates ? {} : { gate: gates } });
  writeFileSync(join(stackFolder, REPORT_FILE), `${JSON.stringify(report, null, 2)}\n`);
  writeFileSync(join(staging, 'manifest.json'), `${JSON.stringify({ stacks: { main: STACK } }, null, 2)}\n`);
}
