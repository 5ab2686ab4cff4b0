// What the pipeline remembers of its last apply to a stack. It is an output, so it lives in the stack's state.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Terraform } from '../../runtime/terraform';
import { EvenkeelError } from '../../util/errors';
import type { SynthesizedStack } from '../synth';

export interface Run {
  readonly host: string;
  readonly run: number;
  readonly tag?: string;
}

const OUTPUT = 'evenkeel_pipeline';

export async function lastRun({ name, path }: SynthesizedStack): Promise<Run | undefined> {
  const terraform = new Terraform(path);
  await terraform.run(['init', '-input=false', '-no-color']);
  const settings = join(path, '.terraform', 'terraform.tfstate');
  const { backend } = JSON.parse(existsSync(settings) ? readFileSync(settings, 'utf8') : '{}') as {
    backend?: { type: string };
  };
  if ((backend?.type ?? 'local') === 'local')
    throw new EvenkeelError(`Stack ${name} keeps its state in a local file, which a runner loses. Give it a backend.`);
  const outputs = JSON.parse(await terraform.run(['output', '-json'])) as Record<string, { value: Run } | undefined>;
  return outputs[OUTPUT]?.value;
}

/** Has the stack's next apply store `run`. */
export function remember({ path }: SynthesizedStack, run: Run): void {
  writeFileSync(join(path, `${OUTPUT}.tf.json`), JSON.stringify({ output: { [OUTPUT]: { value: run } } }));
}
