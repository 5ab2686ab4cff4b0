import type { Review } from '../../review';
import { parsePlan, type Plan } from '../../review/plan';
import { Terraform, variableFlags } from '../../runtime/terraform';
import { DOWNTIME_EXIT_CODE, formatReview, type ReviewOptions, reviewPlan } from '../review';
import { synthesize, type SynthesizedStack } from '../synth';
import { inOrder } from '../synth/stack-order';
import { noteLines } from '../synth/summary';
import type { StackOptions } from './options';
import { Progress } from './progress';
import { watch } from './watch';

export type PlanOptions = StackOptions & ReviewOptions;

export interface PlannedStack {
  readonly terraform: Terraform;
  /** The saved plan. */
  readonly file: string;
  readonly plan: Plan;
}

/** Synthesizes, and gives the chosen stacks in the order in which they are applied. */
export async function chosenStacks(paths: readonly string[], options: StackOptions): Promise<SynthesizedStack[]> {
  if (options.tofu) process.env.EVENKEEL_TERRAFORM = 'tofu';
  return inOrder(await synthesize(paths, options), options.stack);
}

/** Reviews each stack against what runs now, and applies nothing. */
export async function plan(paths: readonly string[], options: PlanOptions): Promise<void> {
  const { format } = options;
  const stacks = await chosenStacks(paths, options);
  const reviews: (Review & { name: string })[] = [];
  for (const stack of stacks) {
    const result = await withPlan(stack, variableFlags(options), async ({ plan }) => reviewPlan(plan, options));
    reviews.push({ name: stack.name, ...result });
    if (format === 'json') continue;
    if (stacks.length > 1) console.log(format === 'markdown' ? `\n## Stack ${stack.name}\n` : `Stack ${stack.name}:`);
    console.log(formatReview(result, format));
  }
  if (format === 'json') console.log(JSON.stringify({ stacks: reviews }, null, 2));
  if (reviews.some(({ blocked }) => blocked)) process.exitCode = DOWNTIME_EXIT_CODE;
}

/** Plans a stack, and keeps the saved plan for as long as `use` runs. */
export async function withPlan<Result>(
  { name, path, notes }: SynthesizedStack,
  flags: readonly string[],
  use: (planned: PlannedStack) => Promise<Result>,
): Promise<Result> {
  console.error(`Planning stack ${name}.`);
  for (const line of noteLines(notes.filter(({ level }) => level === 'warning'))) console.error(line);
  const terraform = new Terraform(path);
  await terraform.run(['init', '-input=false', '-no-color']);
  return terraform.withPlanFile(async (file) => {
    await watch(terraform, ['plan', '-json', '-input=false', `-out=${file}`, ...flags], new Progress(process.stderr));
    const shown = await terraform.run(['show', '-json', file]);
    return use({ terraform, file, plan: parsePlan(shown, `the plan of stack ${name}`) });
  });
}
