import type { Finding, Review } from '../index';
import { blockOf } from '../plan';
import { allowFlags, oneLine, tally, WORDS } from './summary';

/** The most that GitHub takes in a comment. */
export const COMMENT_CHARACTERS = 65_536;
/** The rows of each table, the gravest first. The first of these with which the review fits is used. */
const MOST_ROWS = [40, 20, 10, 5, 1];
const CELL_CHARACTERS = 1000;
/** A larger picture cannot be read. */
const MOST_ARROWS = 100;
const STROKES = { downtime: '#d1242f', unknown: '#bf8700', 'rolls-safely': '#1a7f37' } as const;

/** However long the review, its heading and its counts are whole, and the rest is cut to fit in `room` characters. */
export function asMarkdown(review: Review, room = COMMENT_CHARACTERS): string {
  for (const most of MOST_ROWS) {
    const markdown = sections(review, most).join('\n\n');
    if (markdown.length <= room) return markdown;
  }
  return [...sections(review, 1).slice(0, 2), 'The changes are in the text and JSON formats.'].join('\n\n');
}

function sections(review: Review, most: number): string[] {
  const { changes, warnings, blocked } = review;
  const notable = changes.filter(({ verdict }) => verdict !== 'no-effect');
  const quiet = changes.filter(({ verdict }) => verdict === 'no-effect');
  const heading = blocked
    ? 'this plan causes downtime'
    : changes.some(({ allowed }) => allowed)
      ? 'downtime is allowed'
      : 'no downtime found';
  return [
    `### evenkeel: ${heading}`,
    tally(review),
    table(notable, most),
    capped(warnings, most, ({ where, message }) => `- **Warning:** ${text(where)}: ${cell(message)}`).join('\n'),
    blocked &&
      `To accept the downtime: <code>${text(allowFlags({ ...review, changes: changes.slice(0, most) }))}</code>`,
    picture(review, most),
    quiet.length > 0 && `<details><summary>Changes with no effect</summary>\n\n${table(quiet, most)}\n\n</details>`,
  ].filter((section): section is string => Boolean(section));
}

function table(findings: readonly Finding[], most: number): string {
  const rows = capped(findings, most, ({ verdict, allowed, address, cause, cure = '' }) => {
    const words = verdict === 'downtime' ? `**${WORDS[verdict]}**${allowed ? ' (allowed)' : ''}` : WORDS[verdict];
    return `| ${words} | <code>${text(address)}</code> | ${cell(cause)} | ${cell(cure)} |`;
  });
  return rows.length > 0
    ? ['| Verdict | Address | Cause | Cure |', '| --- | --- | --- | --- |', ...rows].join('\n')
    : '';
}

function capped<Item>(items: readonly Item[], most: number, lineOf: (item: Item) => string): string[] {
  const rest = items.length > most ? [`\n${items.length - most} more are in the text and JSON formats.`] : [];
  return [...items.slice(0, most).map(lineOf), ...rest];
}

function cell(value: string): string {
  return text(value.length > CELL_CHARACTERS ? `${value.slice(0, CELL_CHARACTERS)}…` : value);
}

function picture({ order, changes }: Review, most: number): string {
  if (order.length > MOST_ARROWS) return '';
  const notable = changes.filter(({ verdict }) => verdict !== 'no-effect').slice(0, most);
  const nodes = [...new Set([...order.flat(), ...notable.map(({ address }) => blockOf(address))])];
  if (nodes.length === 0) return '';
  const id = (block: string) => `n${nodes.indexOf(block)}`;
  const lines = nodes.flatMap((block) => {
    const verdict = notable.find(({ address }) => blockOf(address) === block)?.verdict ?? 'no-effect';
    const label = block.replace(/[^\w.-]/gu, (character) => `#${character.codePointAt(0)};`);
    return [
      `${id(block)}["${label}"]`,
      ...(verdict === 'no-effect' ? [] : [`style ${id(block)} stroke:${STROKES[verdict]},stroke-width:3px`]),
    ];
  });
  const edges = order.map(([first, then]) => `${id(first)} --> ${id(then)}`);
  return ['```mermaid', 'flowchart TD', ...[...lines, ...edges].map((line) => `  ${line}`), '```'].join('\n');
}

/** As entities, text can be no markup, link or table cell. An underscore inside a word is safe as it is. */
function text(value: string): string {
  return oneLine(value).replace(
    /[\\`*[\]<>|&~!$@#]|:(?=\S)|(?<![a-z\d])_|_(?![a-z\d])/gi,
    (character) => `&#${character.charCodeAt(0)};`,
  );
}
