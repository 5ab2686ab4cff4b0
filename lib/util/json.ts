export type Json = string | number | boolean | null | undefined | Json[] | JsonObject;

export interface JsonObject {
  [key: string]: Json;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Terraform JSON writes a block as an object or as an array of them. */
export function blocksOf(value: Json): JsonObject[] {
  if (Array.isArray(value)) return value.filter(isObject);
  return isObject(value) ? [value] : [];
}

/** A copy with every string changed, and every key too if `changeKey` is given. */
export function mapStrings(value: Json, change: (text: string) => string, changeKey = (key: string) => key): Json {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change, changeKey));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [changeKey(key), mapStrings(item, change, changeKey)]),
  );
}

/** Whether a value is a list or a plain map, and not an instance of a class, such as a construct or a token. */
export function isPlainData(value: unknown): value is object {
  if (typeof value !== 'object' || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(Object.getPrototypeOf(value) ?? value) === null;
}

export function stringsIn(value: Json): string[] {
  return collectStrings(value, []);
}

function collectStrings(value: Json, found: string[]): string[] {
  if (typeof value === 'string') found.push(value);
  else if (isPlainData(value)) for (const item of Object.values(value)) collectStrings(item, found);
  return found;
}

/** JSON with sorted keys, so that order never changes a hash. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(withSortedKeys(value));
}

function withSortedKeys(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!isObject(value)) return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}
