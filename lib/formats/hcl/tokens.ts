import { closingQuote } from '../../terraform/template';

export interface Token {
  readonly type: 'word' | 'number' | 'string' | 'heredoc' | 'newline' | 'comment' | 'symbol' | 'group';
  /** The source. For a group, only its opening bracket. */
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** What is between a group's brackets, less comments. */
  readonly children: readonly Token[];
}

const PATTERNS: readonly [Token['type'], string][] = [
  ['newline', String.raw`\n`],
  ['comment', String.raw`(?:#|//)[^\n]*|/\*[^]*?\*/`],
  ['heredoc', String.raw`<<-?(?<marker>[\p{ID_Continue}-]+)\r?\n(?:[^\n]*\n)*?[^\S\n]*\k<marker>[^\S\n]*(?=\n|$)`],
  ['string', '"'],
  ['number', String.raw`\d+(?:\.\d+)?(?:[eE][+-]?\d+)?`],
  ['word', String.raw`[\p{ID_Start}_][\p{ID_Continue}-]*`],
  ['symbol', String.raw`[=!<>]=|=>|::|\S`],
];
const TOKEN = PATTERNS.map(([type, pattern]) => `(?<${type}>${pattern})`).join('|');

/** The tokens of HCL whose syntax has been checked, in a flat list. */
export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  const next = new RegExp(TOKEN, 'gu');
  for (let match = next.exec(source); match; match = next.exec(source)) {
    const { groups, index: start } = match;
    const type = PATTERNS.find(([name]) => groups?.[name] !== undefined)?.[0] ?? 'symbol';
    if (type === 'string') next.lastIndex = closingQuote(source, start + 1) + 1;
    tokens.push({ type, text: source.slice(start, next.lastIndex), start, end: next.lastIndex, children: [] });
  }
  return tokens;
}

/** The same tokens with no comments, and each pair of brackets as one group. */
export function nest(tokens: readonly Token[]): Token[] {
  const outer: { opening: Token; siblings: Token[] }[] = [];
  let current: Token[] = [];
  for (const token of tokens) {
    const closed = isSymbol(token, ')', ']', '}') ? outer.pop() : undefined;
    if (closed) {
      closed.siblings.push({ ...closed.opening, type: 'group', end: token.end, children: current });
      current = closed.siblings;
    } else if (isSymbol(token, '(', '[', '{')) {
      outer.push({ opening: token, siblings: current });
      current = [];
    } else if (token.type !== 'comment') {
      current.push(token);
    }
  }
  return current;
}

export function isSymbol(token: Token | undefined, ...symbols: string[]): boolean {
  return token?.type === 'symbol' && symbols.includes(token.text);
}

/** The runs of tokens between separators, less the empty ones. */
export function split(tokens: readonly Token[], ...separators: string[]): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (separators.includes(token.text)) runs.push([]);
    else if (token.type !== 'newline') runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}
