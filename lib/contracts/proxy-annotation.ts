import { isObject, type Json } from '../util/json';
import type { ProxySettings } from './proxy';

const VALID = new Map<string, (value: Json) => boolean>([
  ['protocol', (value) => value === 'http' || value === 'http2'],
  ['image', (value) => typeof value === 'string' && /^\S+$/.test(value)],
  ['port', (value) => typeof value !== 'object' && /^[a-z0-9-]{1,15}$/.test(String(value))],
]);

/** Reads `evenkeel/proxy`: a flag, a protocol, or the whole setting as JSON. Gives undefined for anything else. */
export function readProxy(text: string): boolean | ProxySettings | undefined {
  const word = text.toLowerCase();
  if (word === 'true' || word === 'false') return word === 'true';
  if (word === 'http' || word === 'http2') return { protocol: word };
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) && Object.entries(value).every(([key, item]) => VALID.get(key)?.(item)) ? value : undefined;
  } catch {
    return undefined;
  }
}
