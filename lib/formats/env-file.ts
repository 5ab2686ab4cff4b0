import { refuse } from '../util/errors';
import { LIMITS } from '../util/limits';
import { readText, shownPath } from '../util/text-file';

export interface EnvEntry {
  readonly key: string;
  readonly value: string;
  readonly where: string;
}

const ASSIGNMENT = /^(?:export\s+)?([\w.-]+)\s*=(.*)$/s;
const QUOTED = /^(?:"([^"\\]*(?:\\.[^"\\]*)*)"|'([^']*)')/s;
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\', $: '$' };

/** Reads `KEY=value` lines. No variable is expanded. Messages never quote a line, which may hold a secret. */
export function readEnvFile(path: string): EnvEntry[] {
  const file = shownPath(path);
  const lines = readText(path, LIMITS.envFileBytes).split(/\r\n|\r|\n/);
  const entries: EnvEntry[] = [];
  for (let index = 0; index < lines.length; index++) {
    const where = `${file}:${index + 1}`;
    const line = lines[index]?.trimStart() ?? '';
    if (!line || line.startsWith('#')) continue;
    if (entries.length === LIMITS.envFileKeys) refuse(where, `is one key too many: the limit is ${entries.length}.`);
    const [, key = '', rest = ''] = ASSIGNMENT.exec(line) ?? refuse(where, 'is not KEY=value, a comment or blank.');

    let source = rest.trimStart();
    const [quote] = /^["']/.exec(source) ?? [];
    if (!quote) {
      entries.push({ key, value: rest.replace(/\s#.*/s, '').trim(), where });
      continue;
    }
    let match = QUOTED.exec(source);
    while (!match) {
      const next = lines[++index] ?? refuse(where, `the quote that opens the value of ${key} is never closed.`);
      source += `\n${next}`;
      if (quote === '"' ? next.replace(/\\./gs, '').includes(quote) : next.includes(quote)) match = QUOTED.exec(source);
    }
    if (!/^\s*(#.*)?$/s.test(source.slice(match[0].length))) {
      refuse(where, `the value of ${key} goes on after its closing quote. Put all of it in single quotes.`);
    }
    const value = match[2] ?? match[1]?.replace(/\\(.)/g, (escape, letter: string) => ESCAPES[letter] ?? escape) ?? '';
    entries.push({ key, value, where });
  }
  return entries;
}
