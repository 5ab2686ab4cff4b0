import { styleText } from 'node:util';
import type { Review } from '../index';
import { allowFlags, oneLine, tally, WORDS } from './summary';

const COLOURS = { downtime: 'red', unknown: 'yellow', 'rolls-safely': 'green', 'no-effect': 'dim' } as const;

export function asText(review: Review, coloured = false): string {
  const paint = (colour: (typeof COLOURS)[keyof typeof COLOURS], text: string) =>
    coloured ? styleText(colour, text) : text;
  const lines = review.changes.flatMap(({ verdict, allowed, address, cause, cure }) => [
    `${paint(COLOURS[verdict], WORDS[verdict] + (allowed ? ' (allowed)' : ''))}: ${oneLine(address)}`,
    `  ${oneLine(cause)}`,
    ...(cure ? [`  Cure: ${oneLine(cure)}`] : []),
  ]);
  const warnings = review.warnings.flatMap(({ where, message }) => [
    `${paint('yellow', 'warning')}: ${oneLine(where)}`,
    `  ${oneLine(message)}`,
  ]);
  const accept = review.blocked ? [`To accept the downtime: ${oneLine(allowFlags(review))}`] : [];
  return [...lines, ...warnings, ...(lines.length > 0 ? [''] : []), tally(review), ...accept].join('\n');
}
