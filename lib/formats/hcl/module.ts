import { join } from 'node:path';
import { mapAll, throwIfAny, type Problem } from '../../util/errors';
import { isObject, type Json, type JsonObject } from '../../util/json';
import { LIMITS } from '../../util/limits';
import { readText, shownPath } from '../../util/text-file';
import { addressOf, definitionsIn, labelCount, toDocument, type Definition } from './definitions';
import { terraformFilesIn } from './files';
import { syntaxProblems } from './syntax';

export interface SourceFile {
  readonly name: string;
  /** Its path as messages give it. */
  readonly shown: string;
  readonly text: string;
}

export interface ModuleFile extends SourceFile {
  readonly definitions: readonly Definition[];
}

export interface Module {
  readonly files: readonly ModuleFile[];
  /** By address, with override files applied. */
  readonly definitions: ReadonlyMap<string, Definition>;
}

const OVERRIDE = /(^|_)override\.tf(\.json)?$/;

/** The Terraform files of a folder, in the order that Terraform loads them. */
export async function readSources(folder: string): Promise<SourceFile[]> {
  const names = terraformFilesIn(folder).sort((a, b) => Number(OVERRIDE.test(a)) - Number(OVERRIDE.test(b)));
  const sources = mapAll(names, (name) => {
    const path = join(folder, name);
    return {
      name,
      shown: shownPath(path),
      text: readText(path, name.endsWith('.tf') ? LIMITS.hclBytes : LIMITS.fileBytes),
    };
  });
  const problems: Problem[] = [];
  for (const { shown, text } of sources) problems.push(...(await syntaxProblems(shown, text)));
  throwIfAny(problems);
  return sources;
}

export function parseModule(sources: readonly SourceFile[]): Module {
  const files = sources.map((source) => ({ ...source, definitions: definitionsIn(source.shown, source.text) }));
  const definitions = new Map<string, Definition>();
  const problems: Problem[] = [];
  for (const file of files) {
    for (const definition of file.definitions) {
      const { path, where } = definition;
      const address = addressOf(definition);
      const earlier = definitions.get(address);
      const labels = labelCount(path[0]);
      if (labels > 0 && path.length !== labels + 1) {
        problems.push({ where, message: `A ${path[0]} block takes ${labels === 1 ? 'a name' : 'a type and a name'}.` });
      } else if (!earlier) {
        definitions.set(address, definition);
      } else if (OVERRIDE.test(file.name) || labels === 0) {
        definitions.set(address, { ...earlier, body: override(path[0], earlier.body, definition.body) });
      } else {
        problems.push({ where, message: `${address} is already defined at ${earlier.where}. Rename or remove one.` });
      }
    }
  }
  throwIfAny(problems);
  return { files, definitions };
}

/** As an override file does: an argument or a type of block replaces its namesake, but `lifecycle` merges. */
function override(type: string | undefined, base: Json, change: Json): Json {
  if (type === 'locals' || !isObject(base) || !isObject(change)) return change;
  const generated = (body: JsonObject) => (isObject(body.dynamic) ? body.dynamic : {});
  const replaced = new Set([...Object.keys(change), ...Object.keys(generated(change))]);
  if (replaced.has('cloud')) replaced.add('backend');
  const kept = (body: JsonObject) => Object.fromEntries(Object.entries(body).filter(([key]) => !replaced.has(key)));

  const merged = { ...kept(base), ...change };
  const dynamic = { ...kept(generated(base)), ...generated(change) };
  if (Object.keys(dynamic).length > 0) merged.dynamic = dynamic;
  else delete merged.dynamic;
  if (isObject(base.lifecycle) && isObject(change.lifecycle)) {
    merged.lifecycle = { ...base.lifecycle, ...change.lifecycle };
  }
  return merged;
}

/** Blocks that the passes neither read nor change. */
export const WITHHELD = new Set(['terraform', 'moved', 'removed', 'import']);

/** A module as the passes take it. */
export function configurationOf(module: Module): JsonObject {
  const shown = [...module.definitions.values()].filter(({ path }) => !WITHHELD.has(path[0] ?? ''));
  return structuredClone(toDocument(shown));
}
