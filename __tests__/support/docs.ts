import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The code of the nth block under a heading of a Markdown file, so that a test runs what the manual says. */
export function codeBlock(file, heading, index = 0) {
  const text = readFileSync(join(__dirname, '..', '..', file), 'utf8');
  const [, section] = text.split(new RegExp(`^#+ ${heading}\n`, 'm'));
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)][index][1];
}
