import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';

/** A relative path as Terraform spells it. */
export function route(from: string, to: string): string {
  return relative(from, to).split(sep).join('/') || '.';
}

export function contains(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== '..';
}

/** The path with its links resolved, as far as it exists. `..` leaves a link's target, not the link. */
export function realPath(path: string): string {
  const absolute = resolve(path);
  if (statSync(absolute, { throwIfNoEntry: false })) return realpathSync(absolute);
  return join(realPath(dirname(absolute)), basename(absolute));
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
