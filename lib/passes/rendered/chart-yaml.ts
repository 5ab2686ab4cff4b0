// One document of a rendered chart, read as leniently as Helm reads it, and written so that it can be read only one way.
import { isCollection, isScalar, parseDocument, stringify, visit, type Document } from 'yaml';
import { KUBECTL_YAML } from '../../formats/kubernetes/scalars';
import { refuse } from '../../util/errors';
import type { Json } from '../../util/json';
import { escapeCharacters } from '../../util/yaml-escapes';

export const UNREADABLE = Symbol();

const READING = { ...KUBECTL_YAML, merge: true, uniqueKeys: false, strict: false, logLevel: 'error' } as const;
/** Every string is quoted, keys too, so that no YAML version can read one as another type. */
const WRITING = {
  defaultStringType: 'QUOTE_DOUBLE',
  doubleQuotedAsJSON: true,
  aliasDuplicateObjects: false,
  lineWidth: 0,
} as const;
/** Between brackets: a quoted string of either kind, a comment, a bracket, or a plain scalar. */
const FLOW_TOKEN = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'|#.*|[[\]{}]|[^\s,:"'](?:(?!\s#|:\s)[^\n,[\]{}])*/g;

export function readDocument(source: string): unknown {
  try {
    let text = source;
    for (let mended = -1; ;) {
      const document = parseDocument(text, READING);
      if (document.errors.length === 0) return document.toJS({ maxAliasCount: 10_000 });
      const start = firstCutShort(document, text);
      if (start <= mended) return UNREADABLE;
      text = indentValue(text, (mended = start));
    }
  } catch {
    return UNREADABLE;
  }
}

export function writeDocument(value: Json, where: string): string {
  const exact = (_key: unknown, item: unknown) =>
    typeof item === 'number' && !(Math.abs(item) <= Number.MAX_SAFE_INTEGER)
      ? refuse(where, 'has a number too large to keep exactly. Quote it.')
      : item;
  return escapeCharacters(stringify(value, exact, WRITING));
}

/**
 * Helm lets a value in quotes or brackets go on at any indentation, where the standard ends it.
 * Gives the start of the first such value, or -1.
 */
function firstCutShort(document: Document, text: string): number {
  let found = -1;
  visit(document, {
    Node(_key, node) {
      const enclosed = isScalar(node) ? node.type?.startsWith('QUOTE') : isCollection(node) && node.flow;
      if (!enclosed || !node.range) return undefined;
      const [start, end] = node.range;
      if (endOfValue(text, start) <= end) return visit.SKIP;
      found = start;
      return visit.BREAK;
    },
  });
  return found;
}

/** Space at the start of such a value's lines means nothing. */
function indentValue(text: string, start: number): string {
  const end = endOfValue(text, start);
  const margin = ' '.repeat(start - text.lastIndexOf('\n', start));
  return text.slice(0, start) + text.slice(start, end).replaceAll('\n', `\n${margin}`) + text.slice(end);
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(FLOW_TOKEN)) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (depth === 0) return start + index + token.length;
  }
  return start;
}
