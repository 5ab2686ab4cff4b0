import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Section } from './section';

const FOLDER = join(__dirname, 'sections');

/** `node-groups.ts` is the key `nodeGroups`. */
const FILES = new Map(
  readdirSync(FOLDER)
    .filter((file) => /^[\w-]+\.[jt]s$/.test(file))
    .map((file) => [file.slice(0, -3).replace(/-(.)/g, (_dash, letter: string) => letter.toUpperCase()), file]),
);

export const SECTION_KEYS = [...FILES.keys()].sort();

/** Loads a section, and with it its constructs. Only the keys that a file uses pay for that. */
export function loadSection(key: string): Section {
  return (require(join(FOLDER, FILES.get(key) ?? key)) as { section: Section }).section;
}
