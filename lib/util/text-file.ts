import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { EvenkeelError, refuse } from './errors';
import { LIMITS } from './limits';
import { route } from './paths';

/** A path as messages show it. */
export function shownPath(path: string): string {
  return route('.', path);
}

export function readBytes(path: string, limit: number = LIMITS.fileBytes): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) refuse(shownPath(path), 'is not a file.');
    if (stats.size > limit) {
      refuse(shownPath(path), `is ${stats.size} bytes, and the limit is ${limit}. Split it.`);
    }
    return readFileSync(path);
  } catch (error) {
    if (error instanceof EvenkeelError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    return refuse(shownPath(path), code === 'ENOENT' ? 'does not exist.' : `cannot be read (${code}).`);
  }
}

/** All that a stream gives. It is read no further than the limit. */
export async function readStream(stream: AsyncIterable<Buffer>, where: string, limit: number): Promise<Buffer> {
  // Pages that are never written cost nothing, whereas joining the chunks would hold everything twice.
  const bytes = Buffer.allocUnsafe(limit);
  let size = 0;
  for await (const chunk of stream) {
    if (size + chunk.length > limit) refuse(where, `is too long: the limit is ${limit} bytes. Split it.`);
    size += chunk.copy(bytes, size);
  }
  return bytes.subarray(0, size);
}

/** A UTF-8 file's text, without its byte order mark. */
export function readText(path: string, limit?: number): string {
  return textOf(readBytes(path, limit), shownPath(path));
}

export function textOf(bytes: Buffer, where: string): string {
  return isUtf8(bytes) ? new TextDecoder().decode(bytes) : refuse(where, 'is not UTF-8 text. Save it as UTF-8.');
}
