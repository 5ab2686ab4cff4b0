// cdktf, constructs and zod keep users' names as keys of plain objects, where JavaScript gives some a meaning.
import { isPlainData } from './json';

/** Assigning to this key sets an object's prototype, so its value would be lost with no error. */
export const LOST_KEY = '__proto__';
export const LOST_KEY_PROBLEM = `cdktf cannot hold a key called ${LOST_KEY}. Rename it.`;

/** The path of the first such key in plain data. Instances of classes, such as constructs, are not searched. */
export function pathOfLostKey(value: unknown): (string | number)[] | undefined {
  if (!isPlainData(value)) return undefined;
  const isList = Array.isArray(value);
  for (const [key, item] of Object.entries(value)) {
    const rest = key === LOST_KEY ? [] : pathOfLostKey(item);
    if (rest) return [isList ? Number(key) : key, ...rest];
  }
  return undefined;
}

/** Whether a construct cannot have this id, as with `constructor` and `toString`. */
export function isReservedId(id: string): boolean {
  return id in Object.prototype;
}

export const RESERVED_ID_PROBLEM =
  'cdktf cannot use this name, because every JavaScript object has it. Choose another.';
