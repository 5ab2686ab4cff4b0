// Finds the line of a TypeScript app that a problem is about. A problem has only a construct's path, and when one ends
// the process no construct is at hand, so the places are kept in this module.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Problem } from '../util/errors';
import { contains } from '../util/paths';
import { shownPath } from '../util/text-file';

const LIBRARY = resolve(__dirname, '..');
const FRAME = /^ +at (?:.*? \()?(.+):(\d+):(\d+)\)?$/gm;
/** The prop that a message starts with, as in `container.ports[0].name: `. */
const PROP = /^[a-z][\w$]*(\.[\w$]+|\[[^\]]+\])*(?=: )/;
/** A string or a comment, whose brackets do not count, or else a bracket. */
const BRACKET = /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`|\/\/.*|\/\*[^]*?\*\/|[()]/g;

let sites: Map<string, Error> | undefined;

/** From now on, constructs remember where they were made. */
export function trackCallSites(): void {
  sites = new Map();
}

/** Call this from a construct's constructor. */
export function noteCallSite(constructPath: string): void {
  sites?.set(constructPath, new Error());
}

/** The problem with `file:line` in front of its construct's path, if that is known. */
export function withLine<Given extends Problem>(problem: Given): Given {
  const frames = [...(sites?.get(problem.where)?.stack?.matchAll(FRAME) ?? [])];
  const [, file, line, column] =
    frames.find(([, file = '']) => !contains(LIBRARY, file) && !file.includes('node_modules') && existsSync(file)) ??
    [];
  if (!file) return problem;
  const source = readFileSync(file, 'utf8')
    .split('\n')
    .slice(Number(line) - 1)
    .join('\n')
    .slice(Number(column) - 1);
  const below = linesToProp(callIn(source), problem.message);
  return { ...problem, where: `${shownPath(file)}:${Number(line) + below}: ${problem.where}` };
}

/** The call that `source` starts with. */
function callIn(source: string): string {
  let depth = 0;
  for (const { 0: mark, index } of source.matchAll(BRACKET)) {
    if (mark === '(') depth++;
    if (mark === ')' && --depth <= 0) return source.slice(0, index);
  }
  return '';
}

/** How far down a call the prop of a message is written. Props that come from elsewhere give the nearest key above. */
function linesToProp(call: string, message: string): number {
  let at = 0;
  for (const [key] of PROP.exec(message)?.[0].matchAll(/[a-z][\w-]*/gi) ?? []) {
    const offset = call.slice(at).search(new RegExp(`\\b${key}['"]?\\s*[:,}]`));
    if (offset < 0) break;
    at += offset;
  }
  return call.slice(0, at).split('\n').length - 1;
}
