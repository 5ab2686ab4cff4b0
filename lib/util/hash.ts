import { createHash } from 'node:crypto';

export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

/** `text` if it fits, else its start and a hash of the whole, so that long names stay distinct. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : text.slice(0, limit - 8) + sha256(text).slice(0, 8);
}
