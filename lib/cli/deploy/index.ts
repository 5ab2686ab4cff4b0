import { mkdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { review } from '../../review';
import { parsePlan } from '../../review/plan';
import { Terraform } from '../../runtime/terraform';
import { EvenkeelError } from '../../util/errors';
import { DOWNTIME_EXIT_CODE, formatReview } from '../review';
import { synthesize, type SynthesizedStack } from '../synth';
import type { SynthOptions } from '../synth/options';
import { inOrder } from '../synth/stack-order';
import { watch } from './watch';

export interface DeployOptions extends SynthOptions {
  readonly stack?: readonly string[];
  readonly allow?: readonly string[];
  readonly var?: readonly string[];
  readonly varFile?: readonly string[];
  readonly autoApprove?: boolean;
  readonly tofu?: boolean;
}

type Job = 'deploy' | 'destroy';

/** Runs the usual Terraform commands for each stack. It adds no safety: that is all in the synthesized Terraform. */
export async function deploy(job: Job, paths: readonly string[], options: DeployOptions): Promise<void> {
  if (!options.autoApprove && !process.stdin.isTTY)
    throw new EvenkeelError('There is no terminal to confirm on. Add --auto-approve.');
  if (options.tofu) process.env.EVENKEEL_TERRAFORM = 'tofu';
  const stacks = inOrder(await synthesize(paths, options), options.stack);
  for (const stack of job === 'destroy' ? stacks.toReversed() : stacks) {
    if (await applyStack(job, stack, options)) continue;
    process.exitCode = DOWNTIME_EXIT_CODE;
    return;
  }
}

/** Returns false, with nothing applied, if the review finds downtime that was not allowed. */
async function applyStack(job: Job, { name, path, notes }: SynthesizedStack, options: DeployOptions): Promise<boolean> {
  console.error(`Planning stack ${name}.`);
  for (const { level, where, message } of notes)
    if (level === 'warning') console.error(`warning: ${where}: ${message}`);
  const terraform = new Terraform(path);
  await terraform.run(['init', '-input=false', '-no-color']);

  // A saved plan holds secrets, so it goes in a folder that only this user can read.
  const folder = resolve(path, '.terraform', `evenkeel-plan-${process.pid}`);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  try {
    const file = join(folder, 'plan.bin');
    await watch(terraform, [
      'plan',
      '-json',
      '-input=false',
      `-out=${file}`,
      ...(job === 'destroy' ? ['-destroy'] : []),
      ...variables(options),
    ]);
    const shown = await terraform.run(['show', '-json', file]);
    const result = review(parsePlan(shown, `the plan of stack ${name}`), options.allow);
    if (job === 'destroy')
      console.log(result.changes.map(({ address }) => `destroy: ${address}`).join('\n') || 'Nothing to destroy.');
    else console.log(formatReview(result));
    if (job === 'deploy' && result.blocked) return false;

    // With no change to confirm, the apply still records outputs, imports and moves.
    if (result.changes.length > 0 && !options.autoApprove)
      await confirm(`${job === 'destroy' ? 'Destroy' : 'Apply'} stack ${name}?`);
    await watch(terraform, ['apply', '-json', '-input=false', file]);
    if (job === 'deploy') process.stdout.write(await outputsOf(terraform));
    return true;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function variables({ var: values = [], varFile = [] }: DeployOptions): string[] {
  return [...varFile.map((file) => `-var-file=${resolve(file)}`), ...values.map((value) => `-var=${value}`)];
}

async function confirm(question: string): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await new Promise<string>((answered) => {
    terminal.once('close', () => answered(''));
    terminal.question(`${question} [y/N] `).then(answered, () => answered(''));
  });
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new EvenkeelError('Not confirmed, so this stack is as it was.');
}

async function outputsOf(terraform: Terraform): Promise<string> {
  const outputs = JSON.parse(await terraform.run(['output', '-json'])) as Record<
    string,
    { sensitive: boolean; value: unknown }
  >;
  return Object.entries(outputs)
    .filter(([name]) => !name.startsWith('cross-stack-output-'))
    .map(([name, { sensitive, value }]) => `${name} = ${sensitive ? '(sensitive)' : JSON.stringify(value)}\n`)
    .join('');
}
