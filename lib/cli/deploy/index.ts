import { createInterface } from 'node:readline/promises';
import type { Review } from '../../review';
import type { Action } from '../../review/plan';
import { subjectsOf } from '../../review/subjects';
import { variableFlags } from '../../runtime/terraform';
import { rememberDeploy } from '../../status/last-deploy';
import { EvenkeelError, messageOf } from '../../util/errors';
import { blocksOf } from '../../util/json';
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
  try {
    await watch(terraform, ['apply', '-json', '-input=false', file], progress);
  } finally {
    if (job === 'deploy') await remember(planned, options, progress);
  }

  console.error(`Stack ${name} is ${job === 'destroy' ? 'destroyed' : 'deployed'}${counts(result, options)}.`);
  for (const [output, { sensitive, value }] of Object.entries(job === 'deploy' ? progress.outputs : {})) {
    if (!output.startsWith('cross-stack-output-'))
      console.log(`${output} = ${sensitive ? '(sensitive)' : JSON.stringify(value)}`);
  }
  return true;
}

/** Leaves a note for `status`, where there is something to tell. Failing to must not hide how the apply ended. */
async function remember({ terraform, plan }: PlannedStack, options: DeployOptions, { failures }: Progress) {
  const [declared] = blocksOf(blocksOf(plan.configuration.root_module)[0]?.variables);
  if (!declared && failures.size === 0) return;
  const isSensitive = (name: string) => blocksOf(declared?.[name])[0]?.sensitive === true;
  await rememberDeploy(terraform, options, isSensitive, Object.fromEntries(failures)).catch((error: unknown) =>
    console.error(`warning: evenkeel status will not know of this deploy: ${messageOf(error)}`),
  );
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
