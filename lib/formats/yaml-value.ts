import { isAlias, isMap, isScalar, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import { refuse } from '../util/errors';
import { isObject, type Json, type JsonObject } from '../util/json';
import { LIMITS } from '../util/limits';
import { tooDeep } from '../util/nesting';

interface Source {
  readonly text: string;
  readonly place: (offset: number) => string;
  /** Shared by a file's documents. */
  readonly budget: { aliasedValues: number };
  readonly onRepeatedKey: (where: string, message: string) => void;
  readonly plainNumbers: boolean;
}

/** A YAML node as JSON, with merge keys applied and aliases copied out within the limits. */
export function toValue(root: ParsedNode | null, { text, place, budget, onRepeatedKey, plainNumbers }: Source): Json {
  const anchors = new Map<string, Json>();
  const fail = (node: ParsedNode, message: string) => refuse(place(node.range[0]), message);

  function convert(node: ParsedNode | null, depth: number): Json {
    if (!node) return null;
    if (isAlias(node)) {
      if (!anchors.has(node.source))
        fail(node, 'has an alias with no complete anchor before it. Quote it if it is text.');
      return copy(anchors.get(node.source), depth, node);
    }
    let value: Json;
    if (isMap(node)) value = convertMap(node, depth + 1);
    else if (isSeq(node)) value = node.items.map((item) => convert(item, depth + 1));
    else value = node.value instanceof Uint8Array ? Buffer.from(node.value).toString() : (node.value as Json);
    if (typeof value === 'number' && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
      fail(node, 'has a number too large to keep exactly. Quote it.');
    }
    if (plainNumbers && isScalar(node) && typeof value === 'number' && !isPlain(value, node.source)) {
      fail(node, 'has a number that would lose its spelling, as 1.10 and 007 do. Quote it, or write it as 1.1 or 7.');
    }
    if (node.anchor) anchors.set(node.anchor, value);
    return value;
  }

  function convertMap(node: YAMLMap.Parsed, depth: number): JsonObject {
    const own = new Map<string, Json>();
    const merged: JsonObject[] = [];
    for (const { key, value } of node.items) {
      const name = convert(key, depth);
      if (typeof name === 'object') {
        fail(
          node,
          text.startsWith('{{', node.range[0]) ? 'is a template: render it first.' : 'has a key that is not text.',
        );
      }
      if (isScalar(key) && key.type === 'PLAIN' && name === '<<') {
        const maps = [convert(value, depth)].flat();
        if (!maps.every(isObject)) fail(key, 'merges something that is not a map.');
        merged.unshift(...maps.filter(isObject).reverse());
      } else {
        if (own.has(String(name))) onRepeatedKey(place(key.range[0]), `has the key "${String(name)}" twice. Keep one.`);
        own.set(String(name), convert(value, depth));
      }
    }
    return Object.fromEntries([...merged.flatMap((map) => Object.entries(map)), ...own]);
  }

  function copy(value: Json, depth: number, alias: ParsedNode): Json {
    // Long text counts by its size, since each alias repeats it in the output.
    budget.aliasedValues -= typeof value === 'string' ? 1 + (value.length >> 5) : 1;
    if (budget.aliasedValues < 0)
      fail(alias, `has aliases that expand past the limit of ${LIMITS.aliasedValues} values.`);
    if (depth > LIMITS.nesting) fail(alias, tooDeep());
    if (Array.isArray(value)) return value.map((item) => copy(item, depth + 1, alias));
    if (!isObject(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, copy(item, depth + 1, alias)]));
  }

  return convert(root, 0);
}

/** An octal such as 0o644 is never meant as text. */
function isPlain(value: number, source: string): boolean {
  return source === String(value) || source.startsWith('0o');
}
