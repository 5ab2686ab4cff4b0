import { isUtf8 } from 'node:buffer';
import { review, type Review } from '../review';
import { asMarkdown } from '../review/formats/markdown';
import { asText } from '../review/formats/text';
import { parsePlan, type Plan } from '../review/plan';
import { refuse } from '../util/errors';
import { LIMITS } from '../util/limits';
import { jsonNesting, tooDeep } from '../util/nesting';
import { readBytes, readStream, shownPath } from '../util/text-file';

export interface ReviewOptions {
  readonly allow?: readonly string[];
  readonly format?: 'text' | 'markdown' | 'json';
  readonly steps?: boolean;
}

export const DOWNTIME_EXIT_CODE = 2;

export async function reviewFile(file: string, options: ReviewOptions): Promise<void> {
  const where = file === '-' ? 'standard input' : shownPath(file);
  const result = reviewPlan(parsePlan(await readPlan(file, where), where), options);
  console.log(formatReview(result, options.format));
  if (result.blocked) process.exitCode = DOWNTIME_EXIT_CODE;
}

/** JSON is for programs, so it always has our own steps, each marked as one. */
export function reviewPlan(plan: Plan, { allow, format, steps = false }: ReviewOptions): Review {
  return review(plan, allow, steps || format === 'json');
}

async function readPlan(file: string, where: string): Promise<string> {
  const { planBytes, planNesting, planValues } = LIMITS;
  const bytes = file === '-' ? await readStream(process.stdin, where, planBytes) : readBytes(file, planBytes);
  if (!isUtf8(bytes))
    refuse(
      where,
      'is not UTF-8 text. Give the output of terraform show -json, saved as UTF-8, and not the plan file itself.',
    );
  const { deepest, unclosed, values } = jsonNesting(bytes, planValues);
  if (values > planValues) refuse(where, `holds too many values: the limit is ${planValues}. Split it.`);
  if (deepest > planNesting) refuse(where, tooDeep(planNesting));
  // Text that does not start as JSON, such as a log, gets its message from `parsePlan`.
  if (unclosed > 0 && /^\s*\{\s*"/.test(bytes.toString('utf8', 0, 100)))
    refuse(where, 'stops in the middle of its JSON. Run terraform show -json again.');
  return new TextDecoder().decode(bytes);
}

export function formatReview(result: Review, format: ReviewOptions['format'] = 'text'): string {
  if (format === 'json') return JSON.stringify(result, null, 2);
  return format === 'markdown'
    ? asMarkdown(result)
    : asText(result, process.stdout.isTTY && process.stdout.hasColors());
}
