import {
  Composer,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type Document,
  type DocumentOptions,
  type ParseOptions,
  type Pair,
  type SchemaOptions,
  type YAMLMap,
} from 'yaml';
import { mapAll, refuse } from '../util/errors';
import type { Json } from '../util/json';
import { LIMITS } from '../util/limits';
import { tooDeep } from '../util/nesting';
import { readText, shownPath } from '../util/text-file';
import { toValue } from './yaml-value';

export interface YamlOptions extends DocumentOptions, ParseOptions, SchemaOptions {
  /** If it returns, the later value wins. @default refuse the file */
  readonly onRepeatedKey?: (where: string, message: string) => void;
  /** Refuses 1.10 and 007, for a file in which a number may stand for its text. @default false */
  readonly plainNumbers?: boolean;
}

export interface YamlDocument {
  readonly value: Json;
  /** `file:line` of the key or item at `path`, or of the nearest one above it. */
  where(path?: readonly PropertyKey[]): string;
}

/** The documents of a YAML or JSON file that are not empty. */
export function readYaml(path: string, options: YamlOptions = {}): YamlDocument[] {
  return parseYaml(readText(path), shownPath(path), options);
}

export function parseYaml(
  source: string,
  file: string,
  { onRepeatedKey = refuse, plainNumbers = false, ...options }: YamlOptions = {},
): YamlDocument[] {
  // YAML counts a lone carriage return as a line end, and the library does not.
  const text = source.replace(/\r(?!\n)/g, '\n');
  refuseIfTooLong(text, file);
  const lines = new LineCounter();
  const place = (offset: number) => `${file}:${lines.linePos(offset).line}`;
  // The library's own check for repeated keys is quadratic, so `toValue` does that.
  const composer = new Composer({ ...options, merge: false, uniqueKeys: false });
  // With no document to attach it to, the library would drop an error. So there is always one.
  const documents = [...composer.compose(tokens(text, lines, place), true, text.length)];

  const budget = { aliasedValues: LIMITS.aliasedValues };
  return mapAll(documents, (document): YamlDocument => {
    const [error] = document.errors;
    // Some of the library's messages end in a piece of the file, which may be a secret.
    if (error) refuse(place(error.pos[0]), explain(error.message.replace(/(: |\n)[^]*$/, ''), text, error.pos[0]));
    return {
      value: toValue(document.contents, { text, place, budget, onRepeatedKey, plainNumbers }),
      where: (path = []) => place(offsetOf(document, path)),
    };
  }).filter(({ value }) => value !== null);
}

/** Splitting is the cheap part of reading, so a file that is too long is refused before any of it is parsed. */
function refuseIfTooLong(text: string, file: string): void {
  // Even with the lexer's empty marks, no character makes more than four tokens.
  if ((text.length + 1) * 4 <= LIMITS.yamlTokens) return;
  let count = 0;
  let unread = text.length;
  for (const lexeme of new Lexer().lex(text)) {
    count += 1 + (lexeme.length >> 4);
    unread -= lexeme.length;
    // However the rest splits, it counts at least this much.
    if (count + Math.max(0, unread >> 4) > LIMITS.yamlTokens)
      refuse(file, `is too long: the limit is ${LIMITS.yamlTokens} YAML tokens. Split it.`);
  }
}

function* tokens(text: string, lines: LineCounter, place: (offset: number) => string): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      // All that follows a stray token would be an error too.
      if (token.type === 'error') return;
    }
    if (parser.stack.length > LIMITS.nesting + 2) refuse(place(parser.offset), tooDeep());
  }
  yield* parser.end();
}

const LIKELY_CAUSES = [
  [/\{\{/, 'It looks like a template: render it first.'],
  [/\u00a0/, 'The line has a no-break space: use plain ones.'],
  [/^```/, 'Remove the Markdown fence.'],
] as const;

function explain(message: string, text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset + 200).split('\n')[0] ?? '';
  return [
    `is not valid YAML: ${message}.`,
    ...LIKELY_CAUSES.flatMap(([sign, cause]) => (sign.test(line) ? [cause] : [])),
  ].join(' ');
}

const PAIRS = new WeakMap<YAMLMap, ReadonlyMap<PropertyKey, Pair>>();

/** Every entry of a map may ask for its line, so searching the map each time would be quadratic. */
function pairsOf(map: YAMLMap): ReadonlyMap<PropertyKey, Pair> {
  const pairs =
    PAIRS.get(map) ??
    new Map(map.items.flatMap((pair) => (isScalar(pair.key) ? [[String(pair.key.value), pair]] : [])));
  PAIRS.set(map, pairs);
  return pairs;
}

function offsetOf(document: Document.Parsed, path: readonly PropertyKey[]): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? pairsOf(node).get(step) : undefined;
    node = isSeq(node) ? node.items[Number(step)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}
