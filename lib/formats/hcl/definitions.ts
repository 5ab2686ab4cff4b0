import { blocksOf, isObject, type Json } from '../../util/json';
import { bodyOf } from './bodies';
import { lineFinder, outline } from './outline';
import { valueOf } from './values';

/** A top-level block of one file, or one local value. */
export interface Definition {
  /** The block's type and labels: where it sits in Terraform JSON. */
  readonly path: readonly string[];
  readonly body: Json;
  /** `file:line`. */
  readonly where: string;
  /** Its place in the text of an HCL file. */
  readonly range?: { readonly start: number; readonly end: number };
}

const LABEL_COUNTS: Readonly<Record<string, number>> = {
  resource: 2,
  data: 2,
  ephemeral: 2,
  action: 2,
  module: 1,
  provider: 1,
  variable: 1,
  output: 1,
  check: 1,
};

export function labelCount(type = ''): number {
  return type === 'locals' ? 1 : (LABEL_COUNTS[type] ?? 0);
}

/** What a `.tf` or `.tf.json` file defines. Its syntax has been checked. */
export function definitionsIn(file: string, text: string): Definition[] {
  return file.endsWith('.json') ? jsonDefinitions(JSON.parse(text) as Json, [], file) : hclDefinitions(file, text);
}

function hclDefinitions(file: string, text: string): Definition[] {
  const lineAt = lineFinder(text);
  const place = ({ start, end }: { start: number; end: number }) => ({
    where: `${file}:${lineAt(start)}`,
    range: { start, end },
  });
  return outline(text).flatMap((item): Definition[] =>
    item.name === 'locals'
      ? item.items.map((local) => ({
          path: ['locals', local.name],
          body: local.value && valueOf(text, local.value),
          ...place(local),
        }))
      : [{ path: [item.name, ...item.labels], body: bodyOf(text, item.items, item.name), ...place(item) }],
  );
}

/** The blocks of a Terraform JSON document, in which any level may be an object or an array of them. */
export function jsonDefinitions(value: Json, path: readonly string[] = [], where = ''): Definition[] {
  if (path.length > labelCount(path[0])) {
    return (path[0] === 'locals' ? [value] : blocksOf(value)).map((body) => ({ path, body, where }));
  }
  return blocksOf(value)
    .flatMap((level) => Object.entries(level))
    .flatMap(([key, item]) => (key === '//' ? [] : jsonDefinitions(item, [...path, key], where)));
}

/** The inverse of `jsonDefinitions`, in the shape that cdktf writes. */
export function toDocument(definitions: readonly Pick<Definition, 'path' | 'body'>[]): Record<string, Json> {
  const document: Record<string, Json> = {};
  for (const { path, body } of definitions) {
    let level = document;
    for (const key of path.slice(0, -1)) level = (Object.hasOwn(level, key) ? level[key] : (level[key] = {})) as never;
    const last = path.at(-1) ?? '';
    const earlier = Object.hasOwn(level, last) ? blocksOf(level[last]) : [];
    const repeats = path[0] === 'provider' || (path.length === 1 && (last !== 'terraform' || earlier.length > 0));
    level[last] = repeats ? [...earlier, body] : body;
  }
  return document;
}

/** What tells a definition from the others of its module. For a resource, its address. */
export function addressOf({ path, body }: Pick<Definition, 'path' | 'body'>): string {
  const { alias, from, to } = isObject(body) ? body : ({} as Record<string, Json>);
  const distinction = path[0] === 'provider' ? alias : path.length === 1 ? (from ?? to) : undefined;
  return [...(path[0] === 'resource' ? path.slice(1) : path), distinction ?? []].flat().join('.');
}
