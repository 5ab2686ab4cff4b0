import { isObject } from '../../util/json';
import { definitionsIn } from './definitions';
import type { SourceFile } from './module';
import { tokenize } from './tokens';

/** Text that may be a relative path. */
export interface PathUse {
  readonly path: string;
  readonly offset: number;
  /** Which of `path.module`, `path.root` and `path.cwd` it starts from, if it says. */
  readonly base?: string;
  /** Whether an expression follows, so that its last name is not whole. */
  readonly goesOn: boolean;
  /** `live` is a file that changes outside Terraform, and may hold credentials. */
  readonly role: 'input' | 'state' | 'live' | 'unknown';
}

const READER = String.raw`\b(?:file(?:base64|exists|set|md5|(?:base64)?sha\d+)?|templatefile)\(\s*(?:abspath\(\s*)?`;
const ARGUMENT = String.raw`\b(?<argument>[\w-]+)"?\s*[=:]\s*(?:\[\s*)?`;
const BASE = String.raw`(?:\\?")?(?<!\$)\$\{\s*path\.(?<base>module|root|cwd)\s*\}/+`;
/** All that comes before a path. */
const OPENING = new RegExp(String.raw`(?:(?<reader>${READER})|${ARGUMENT})?(?:${BASE}|\\?"(?=[\w.]))`, 'g');
/** Where only a path can stand, it runs to the end of the string. Elsewhere it may be one word of a command. */
const WHOLE_STRING = /(?:(?![$%]\{)[^"\\\n])*/y;
const ONE_WORD = /[\p{L}\p{M}\p{N}_./@+-]*/uy;

/** The paths in a file, less those in comments and the sources of modules. */
export function pathUses({ shown, text }: SourceFile): PathUse[] {
  const comments = tokenize(text).filter(({ type }) => type === 'comment');
  const moduleSources = definitionsIn(shown, text).map(
    ({ path, body }) => path[0] === 'module' && isObject(body) && body.source,
  );
  return Array.from(text.matchAll(OPENING)).flatMap(({ 0: opening, index, groups = {} }) => {
    const { reader, argument = '', base } = groups as Record<string, string | undefined>;
    const offset = index + opening.length;
    const read = (pattern: RegExp) => Object.assign(pattern, { lastIndex: offset }).exec(text)?.[0] ?? '';
    const role = reader ? 'input' : roleOf(argument, read(WHOLE_STRING));
    const path = read(role === 'unknown' ? ONE_WORD : WHOLE_STRING);
    if (!path || comments.some(({ start, end }) => start <= offset && offset < end)) return [];
    if (argument === 'source' && !base && moduleSources.includes(read(WHOLE_STRING))) return [];
    const goesOn = ['${', '%{'].some((mark) => text.startsWith(mark, offset + path.length));
    return [{ path, offset, base, goesOn, role }];
  });
}

function roleOf(argument: string, path: string): PathUse['role'] {
  if (/^(chart|source_dir|source_file)$/.test(argument)) return 'input';
  if (argument === 'path' && /\.tfstate\b/.test(path)) return 'state';
  return /^config_paths?$/.test(argument) ? 'live' : 'unknown';
}
