import type { Finding, Review } from '../index';
import { blockOf } from '../plan';
import { allowFlags, oneLine, tally, WORDS } from './summary';

/** With the picture, this keeps a review under the 65,536 characters that GitHub takes in a comment. */
const MOST_ROWS = 40;
const STROKES = { downtime: '#d1242f', unknown: '#bf8700', 'rolls-safely': '#1a7f37' } as const;

export function asMarkdown(review: Review): string {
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
    table(notable),
    capped(warnings.map(({ where, message }) => `- **Warning:** ${text(where)}: ${text(message)}`)).join('\n'),
    blocked &&
      `To accept the downtime: <code>${text(allowFlags({ ...review, changes: changes.slice(0, MOST_ROWS) }))}</code>`,
    picture(review),
    quiet.length > 0 && `<details><summary>Changes with no effect</summary>\n\n${table(quiet)}\n\n</details>`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function table(findings: readonly Finding[]): string {
  const rows = findings.map(({ verdict, allowed, address, cause, cure = '' }) => {
    const words = verdict === 'downtime' ? `**${WORDS[verdict]}**${allowed ? ' (allowed)' : ''}` : WORDS[verdict];
    return `| ${words} | <code>${text(address)}</code> | ${text(cause)} | ${text(cure)} |`;
  });
  return rows.length > 0
    ? ['| Verdict | Address | Cause | Cure |', '| --- | --- | --- | --- |', ...capped(rows)].join('\n')
    : '';
}

function capped(lines: readonly string[]): readonly string[] {
  return lines.length > MOST_ROWS
    ? [...lines.slice(0, MOST_ROWS), `\n${lines.length - MOST_ROWS} more are in the text and JSON formats.`]
    : lines;
}

function picture({ order, changes }: Review): string {
  const notable = changes.filter(({ verdict }) => verdict !== 'no-effect').slice(0, MOST_ROWS);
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
