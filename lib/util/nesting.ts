import { LIMITS } from './limits';

const [QUOTE, COMMA, BACKSLASH] = [0x22, 0x2c, 0x5c];
const [OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [0x5b, 0x5d, 0x7b, 0x7d];

export function tooDeep(limit: number = LIMITS.nesting): string {
  return `is nested more than ${limit} levels deep, which is the limit.`;
}

/** Measures JSON without parsing it, which would take many times its size in memory. It stops after `mostValues`. */
export function jsonNesting(bytes: Uint8Array, mostValues = Infinity) {
  const { length } = bytes;
  let deepest = 0;
  let depth = 0;
  let values = 0;
  for (let at = 0; at < length && values <= mostValues; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      while (++at < length && bytes[at] !== QUOTE) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === COMMA) {
      values++;
    } else if (byte === OPEN_LIST || byte === OPEN_MAP) {
      values++;
      if (++depth > deepest) deepest = depth;
    } else if (byte === CLOSE_LIST || byte === CLOSE_MAP) {
      depth--;
    }
  }
  return { deepest, unclosed: depth, values };
}
