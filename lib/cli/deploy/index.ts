import { createInterface } from 'node:readline/promises';
import type { Review } from '../../review';
import type { Action } from '../../review/plan';
import { subjectsOf } from '../../review/subjects';
import { variableFlags } from '../../runtime/terraform';
import { EvenkeelError } from '../../util/errors';
import { DOWNTIME_EXIT_CODE, formatReview, reviewPlan } from '../review';
import { chosenStacks, type PlannedStack, type PlanOptions, withPlan } from './plan';
import { Progress } from './progress';
import { watch } from './watch';

export interface DeployOptions extends PlanOptions {
  readonly autoApprove?: boolean;
}

type Job = 'deploy' | 'destroy';

/** Runs the usual Terraform commands for each stack. It adds no safety: that is all in the synthesized Terraform. */
export async function deploy(job: Job, paths: readonly string[], options: DeployOptions): Promise<void> {
  if (!options.autoApprove && !process.stdin.isTTY)
    throw new EvenkeelError('There is no terminal to confirm on. Add --auto-approve.');
  const stacks = await chosenStacks(paths, options);
  const flags = [...(job === 'destroy' ? ['-destroy'] : []), ...variableFlags(options)];
  for (const stack of job === 'destroy' ? stacks.toReversed() : stacks) {
    if (await withPlan(stack, flags, (planned) => applyStack(job, stack.name, planned, options))) continue;
    process.exitCode = DOWNTIME_EXIT_CODE;
    return;
  }
}

/** Returns false, with nothing applied, if the review finds downtime that was not allowed. */
export async function applyStack(
  job: Job,
  name: string,
  planned: PlannedStack,
  options: DeployOptions,
): Promise<boolean> {
  const { terraform, file, plan } = planned;
  const result = reviewPlan(plan, options);
  if (job === 'destroy')
    console.log(result.changes.map(({ address }) => `destroy: ${address}`).join('\n') || 'Nothing to destroy.');
  else console.log(formatReview(result));
  if (job === 'deploy' && result.blocked) return false;

  // With no change to confirm, the apply still records outputs, imports and moves.
  if (result.changes.length > 0 && !options.autoApprove)
    await confirm(`${job === 'destroy' ? 'Destroy' : 'Apply'} stack ${name}?`);
  const progress = new Progress(process.stderr, subjectsOf(plan), options.steps);
  await watch(terraform, ['apply', '-json', '-input=false', file], progress);

  console.error(`Stack ${name} is ${job === 'destroy' ? 'destroyed' : 'deployed'}${counts(result, options)}.`);
  for (const [output, { sensitive, value }] of Object.entries(job === 'deploy' ? progress.outputs : {})) {
    if (!output.startsWith('cross-stack-output-'))
      console.log(`${output} = ${sensitive ? '(sensitive)' : JSON.stringify(value)}`);
  }
  return true;
}

const COUNTED = { added: 'create', changed: 'update', replaced: 'replace', destroyed: 'delete' } as const;

/** As in ": 1 added, 2 changed". Terraform's own counts would include our steps. */
function counts({ changes }: Review, { steps }: DeployOptions): string {
  const count = (wanted: Action) => changes.filter(({ action, step }) => action === wanted && (steps || !step)).length;
  const parts = Object.entries(COUNTED).flatMap(([word, action]) => (count(action) ? `${count(action)} ${word}` : []));
  return parts.length > 0 ? `: ${parts.join(', ')}` : '';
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
