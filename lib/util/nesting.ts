import { LIMITS } from './limits';

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [0x22, 0x5c, 0x5b, 0x5d, 0x7b, 0x7d];

export function tooDeep(limit: number = LIMITS.nesting): string {
  return `is nested more than ${limit} levels deep, which is the limit.`;
}

/** How deep JSON goes, and how many brackets it leaves open. Parsing it would take many times its size in memory. */
export function jsonNesting(bytes: Uint8Array): { deepest: number; unclosed: number } {
  const { length } = bytes;
  let deepest = 0;
  let depth = 0;
  for (let at = 0; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      while (++at < length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === OPEN_LIST || byte === OPEN_MAP) {
      if (++depth > deepest) deepest = depth;
    } else if (byte === CLOSE_LIST || byte === CLOSE_MAP) {
      depth--;
    }
  }
  return { deepest, unclosed: depth };
}
