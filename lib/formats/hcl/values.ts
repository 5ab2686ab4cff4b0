// hcl2json's values are not used: it rounds numbers, rewrites conditionals, and turns some text into expressions.
import { interpolate, joinTemplate, parseTemplate, type TemplatePart } from '../../terraform/template';
import type { Json } from '../../util/json';
import { isSymbol, split, type Token } from './tokens';

const KEYWORDS = new Map<string, Json>([
  ['true', true],
  ['false', false],
  ['null', null],
]);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t' };

/** The Terraform JSON for an expression. What has no exact plain form is kept as its source, inside `${}`. */
export function valueOf(source: string, tokens: readonly Token[]): Json {
  const plain = tokens.length === 1 && tokens[0] ? plainValue(source, tokens[0]) : undefined;
  if (plain !== undefined) return plain;
  const code = sourceOf(source, tokens);
  return interpolate(tokens.at(-1)?.type === 'heredoc' ? `(${code}\n)` : code);
}

export function sourceOf(source: string, tokens: readonly Token[]): string {
  return source.slice(tokens[0]?.start, tokens.at(-1)?.end);
}

function plainValue(source: string, { type, text, children }: Token): Json {
  if (type === 'word') return KEYWORDS.get(text);
  if (type === 'number') return String(Number(text)) === text ? Number(text) : undefined;
  if (type === 'string') return templateOf(text.slice(1, -1), (parts) => parts.map(unescape));
  if (type === 'heredoc') {
    const body = text.slice(text.indexOf('\n') + 1, text.lastIndexOf('\n') + 1);
    return templateOf(body, (parts) => (text.startsWith('<<-') ? unindent(parts) : parts));
  }
  if (children.find((child) => child.type !== 'newline')?.text === 'for') return undefined;
  if (text === '[') return split(children, ',').map((item) => valueOf(source, item));
  return text === '{' ? objectOf(source, children) : undefined;
}

function objectOf(source: string, children: readonly Token[]): Json {
  const entries = split(children, ',', '\n').map((entry): [Json, Json] => {
    const at = entry.findIndex((token) => isSymbol(token, '=', ':'));
    const key = at === 1 && entry[0]?.type === 'word' ? entry[0].text : valueOf(source, entry.slice(0, at));
    return [key, valueOf(source, entry.slice(at + 1))];
  });
  // HCL lets the last of two equal keys win, and JSON refuses them.
  const keys = new Set(entries.map(([key]) => String(key)));
  return keys.size === entries.length ? (Object.fromEntries(entries) as Json) : undefined;
}

function templateOf(body: string, read: (parts: TemplatePart[]) => TemplatePart[]): string | undefined {
  const parts = parseTemplate(body);
  // How much `~` strips depends on the kind of string that it is in.
  const exact = parts.every(({ type, source }) => type === 'text' || (type === 'expression' && !/^~|~$/.test(source)));
  return exact ? joinTemplate(read(parts)) : undefined;
}

function unescape(part: TemplatePart): TemplatePart {
  if (part.type !== 'text') return part;
  const source = part.source.replace(/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)/g, (_escape, code: string) =>
    code.length > 1 ? String.fromCodePoint(parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
  return { type: 'text', source };
}

/** As `<<-` does: the least indented line sets the margin, and blank lines neither count nor change. */
function unindent(parts: TemplatePart[]): TemplatePart[] {
  if (parts[0]?.type !== 'text') return parts;
  const indents = (index: number) => new RegExp(`(?<=${index === 0 ? '^|' : ''}\\n)[^\\S\\n]*(?=\\S|$)`, 'g');
  // The last text ends with the newline before the closing marker, which starts no line.
  const margins = parts.flatMap(({ type, source }, index) =>
    type === 'text'
      ? Array.from(source.matchAll(indents(index)))
          .filter((match) => index < parts.length - 1 || match.index < source.length)
          .map(([indent]) => indent.length)
      : [],
  );
  const margin = margins.reduce((least, width) => Math.min(least, width), Infinity);
  return parts.map((part, index) =>
    part.type === 'text' ? { ...part, source: part.source.replace(indents(index), (all) => all.slice(margin)) } : part,
  );
}
