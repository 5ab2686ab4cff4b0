import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { SourceFile } from '../formats/hcl/module';
import { lineFinder } from '../formats/hcl/outline';
import { pathUses, type PathUse } from '../formats/hcl/path-uses';
import type { Note } from '../util/errors';
import { contains, route } from '../util/paths';
import type { Mirror } from './mirror';

type Report = (level: Note['level'], message: string) => void;

/**
 * A file's text with each relative path leading, from the mirror, to what it led to before.
 * Inputs from outside the root module are copied in, so that the mirror can be moved. State is never copied.
 */
export function relocatePaths(source: SourceFile, folder: string, mirror: Mirror, notes: Note[]): SourceFile {
  const lineAt = lineFinder(source.text);
  let text = '';
  let done = 0;
  for (const use of pathUses(source)) {
    const report: Report = (level, message) =>
      notes.push({ level, where: `${source.shown}:${lineAt(use.offset)}`, message });
    text += source.text.slice(done, use.offset) + relocate(use, folder, mirror, report);
    done = use.offset + use.path.length;
  }
  return { ...source, text: text + source.text.slice(done) };
}

function relocate({ path, base, goesOn, role }: PathUse, folder: string, mirror: Mirror, report: Report): string {
  const climbs = path.split('/').includes('..');
  if (role !== 'state' && !climbs && (!base || contains(mirror.root, folder))) return path;

  // If a path ends in an expression, only the folders before that expression are known.
  const known = goesOn ? path.slice(0, path.lastIndexOf('/') + 1) : path.replace(/(?<=.)\/$/, '');
  const from = base === 'module' ? folder : mirror.root;
  const target = resolve(from, known);
  if (!base && role === 'unknown') {
    if (!contains(mirror.root, target) && existsSync(target)) {
      report(
        'warning',
        `If "${path}" is a path, it leads elsewhere from the mirror. Begin it with \${path.root}/ and it is followed.`,
      );
    }
    return path;
  }

  const held = contains(mirror.root, target) || (base === 'module' && contains(folder, target));
  const copied = role !== 'state' && (held || (role === 'input' && !contains(target, mirror.root)));
  if (copied && !held) mirror.include(target);
  if (!copied) {
    report(
      'info',
      `${path} is used where it is, not copied, so the stack's folder works only while it stays in place.`,
    );
  }
  const destination = copied ? mirror.placeOf(target) : target;
  if (resolve(mirror.placeOf(from), known) === destination) return path;
  return route(mirror.placeOf(from), destination) + (goesOn ? '/' : '') + path.slice(known.length);
}
