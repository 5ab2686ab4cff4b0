import { isObject, type Json } from '../util/json';
import { UNKNOWN } from './plan';

export interface Difference {
  readonly path: readonly string[];
  /** False when the new value is unknown, and so may be the old one. */
  readonly certain: boolean;
  readonly before: Json;
  readonly after: Json;
}

/** Where two values differ. Providers spell "not set" as null, empty or absent, so those are alike. */
export function differences(before: Json, after: Json, path: readonly string[] = []): Difference[] {
  if (after === UNKNOWN) return [{ path, certain: false, before, after }];
  const [was, is] = [entriesOf(before), entriesOf(after)];
  if (was && is) {
    return [...new Set([...was.keys(), ...is.keys()])].flatMap((key) =>
      differences(was.get(key), is.get(key), [...path, key]),
    );
  }
  return String(before ?? '') === String(after ?? '') ? [] : [{ path, certain: true, before, after }];
}

/** The keys of an object whose values differ for certain. */
export function changedKeys(before: Json, after: Json): string[] {
  return [...new Set(differences(before, after).flatMap(({ path, certain }) => (certain ? path.slice(0, 1) : [])))];
}

function entriesOf(value: Json): Map<string, Json> | undefined {
  return value === null || value === undefined || isObject(value) || Array.isArray(value)
    ? new Map(Object.entries(value ?? {}))
    : undefined;
}
