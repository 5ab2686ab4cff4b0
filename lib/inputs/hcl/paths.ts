import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Note } from '../../core/errors';
import { contains, route, type Mirror } from './mirror';
import type { SourceFile } from './module';
import { lineFinder } from './outline';
import { tokenize } from './tokens';

const READER = String.raw`\b(?:file(?:base64|exists|set|md5|(?:base64)?sha\d+)?|templatefile)\(\s*`;
const PATH = new RegExp(
  String.raw`(?:(?<reader>${READER})|\b(?<argument>[\w-]+)"?\s*[=:]\s*(?:\[\s*)?)?` +
    String.raw`(?:(?:\\?")?\$\{path\.(?<base>module|root|cwd)\}/|\\?"(?=[\w.]))(?<path>[\w./@+-]+)(?<more>[$%]\{)?`,
  'g',
);
/** Arguments whose files are inputs, as those of `file()` are. */
const INPUTS = /^(chart|source_dir|source_file)$/;
/** Arguments whose files change outside Terraform, and may hold credentials. */
const LIVE = /^config_paths?$/;

/**
 * A file's text with each relative path leading, from the mirror, to what it led to before.
 * Inputs from outside the root module are copied in, so that the mirror can be moved. State is never copied.
 */
export function relocatePaths(source: SourceFile, folder: string, mirror: Mirror, notes: Note[]): SourceFile {
  const comments = tokenize(source.text).filter(({ type }) => type === 'comment');
  const lineAt = lineFinder(source.text);
  const text = source.text.replace(PATH, (match: string, ...rest: unknown[]) => {
    const { reader, argument = '', base, path = '', more = '' } = rest.at(-1) as Record<string, string | undefined>;
    const offset = rest.at(-3) as number;
    const state = argument === 'path' && /\.tfstate\b/.test(path);
    if (!state && !path.split('/').includes('..') && (!base || contains(mirror.root, folder))) return match;
    if (comments.some(({ start, end }) => start <= offset && offset < end)) return match;
    if (!base && argument === 'source') return match;

    const where = `${source.shown}:${lineAt(offset)}`;
    // Of a path that goes on with an expression, only the folders are known.
    const known = more ? path.slice(0, path.lastIndexOf('/') + 1) : path.replace(/(?<=.)\/$/, '');
    const from = base === 'module' ? folder : mirror.root;
    const target = resolve(from, known);
    const input = reader !== undefined || INPUTS.test(argument);
    if (!base && !input && !state && !LIVE.test(argument)) {
      if (!contains(mirror.root, target) && existsSync(target)) {
        const message = `If "${path}" is a path, it leads elsewhere from the mirror. Begin it with \${path.root}/ and it is followed.`;
        notes.push({ level: 'warning', where, message });
      }
      return match;
    }

    const held = contains(mirror.root, target) || (base === 'module' && contains(folder, target));
    const copied = !state && (held || (input && !contains(target, mirror.root)));
    if (copied && !held) mirror.include(target);
    if (!copied) {
      const message = `${path} is used where it is, not copied, so the stack's folder works only while it stays in place.`;
      notes.push({ level: 'info', where, message });
    }
    const destination = copied ? mirror.placeOf(target) : target;
    if (resolve(mirror.placeOf(from), known) === destination) return match;
    const moved = route(mirror.placeOf(from), destination) + (more ? '/' : '') + path.slice(known.length);
    return match.slice(0, -(path + more).length) + moved + more;
  });
  return { ...source, text };
}
