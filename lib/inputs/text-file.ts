import { readFileSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { EvenkeelError, refuse } from '../core/errors';
import { LIMITS } from '../core/input-file';

/** A path as messages show it. */
export function shownPath(path: string): string {
  return relative('.', path).replaceAll(sep, '/') || '.';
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

/** A UTF-8 file's text, without its byte order mark. */
export function readText(path: string, limit?: number): string {
  const bytes = readBytes(path, limit);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse(shownPath(path), 'is not UTF-8 text. Save it as UTF-8.');
  }
}
