import { text } from 'node:stream/consumers';
import { LIMITS } from '../core/input-file';
import { readText, shownPath } from '../inputs/text-file';
import { review, type Review } from '../review';
import { asMarkdown } from '../review/formats/markdown';
import { asText } from '../review/formats/text';
import { parsePlan } from '../review/plan';

export interface ReviewOptions {
  readonly allow?: readonly string[];
  readonly format?: 'text' | 'markdown' | 'json';
}

export const DOWNTIME_EXIT_CODE = 2;

export async function reviewFile(file: string, options: ReviewOptions): Promise<void> {
  const plan =
    file === '-'
      ? parsePlan(await text(process.stdin), 'standard input')
      : parsePlan(readText(file, LIMITS.planBytes), shownPath(file));
  const result = review(plan, options.allow);
  console.log(formatReview(result, options.format));
  if (result.blocked) process.exitCode = DOWNTIME_EXIT_CODE;
}

export function formatReview(result: Review, format: ReviewOptions['format'] = 'text'): string {
  if (format === 'json') return JSON.stringify(result, null, 2);
  return format === 'markdown'
    ? asMarkdown(result)
    : asText(result, process.stdout.isTTY && process.stdout.hasColors());
}
