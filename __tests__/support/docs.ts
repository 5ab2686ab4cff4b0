import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './cli';

/** The code of the nth block under a heading of a Markdown file, so that a test runs what the manual says. */
export function codeBlock(file, heading, index = 0) {
  const text = readFileSync(join(ROOT, file), 'utf8');
  const [, section] = text.split(new RegExp(`^#+ ${heading}\n`, 'm'));
  return [...section.matchAll(/^```\w+\n([^]*?)^```/gm)][index][1];
}

const FENCE = /^( *)```(\w*)\n([^]*?)^\1```/gm;

/** Every piece of code in the manual, as `{ where, language, code }`. Code inside a sentence has the language `inline`. */
export function examples() {
  const pages = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  return ['README.md', ...pages.map((name) => `docs/${name}`)].flatMap((file) => {
    const text = readFileSync(join(ROOT, file), 'utf8');
    const prose = text.replace(FENCE, (block) => block.replace(/./g, ' '));
    const where = ({ index }) => `${file}:${text.slice(0, index).split('\n').length}`;
    return [
      ...Array.from(text.matchAll(FENCE), (match) => ({ where: where(match), language: match[2], code: match[3] })),
      ...Array.from(prose.matchAll(/`([^`]+)`/g), (match) => ({
        where: where(match),
        language: 'inline',
        code: match[1],
      })),
    ];
  });
}
