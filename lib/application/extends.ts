import { refuse } from '../util/errors';
import { isObject, type Json, type JsonObject } from '../util/json';
import { type Locate, suggest } from './check';
import type { Path } from './section';

export interface WrittenStack {
  readonly value: JsonObject;
  /** An inherited value is at the line of the stack that wrote it. */
  readonly locate: Locate;
}

/** A stack of evenkeel.yaml with all that it inherits. `where` takes a path from the top of `stacks`. */
export function withInherited(
  stacks: JsonObject,
  name: string,
  where: Locate,
  heirs: readonly string[] = [],
): WrittenStack {
  const own = stacks[name];
  const locate: Locate = (path) => where([name, ...path]);
  if (!isObject(own) || own.extends == null) return { value: own as JsonObject, locate };

  const { extends: parent, ...differences } = own;
  const fail = (message: string) => refuse(locate(['extends']), `extends: ${message}`);
  const others = Object.keys(stacks).filter((other) => other !== name);
  if (typeof parent !== 'string') return fail('must be the name of one stack.');
  const line = [...heirs, name];
  if (line.includes(parent))
    return fail(`${[...line.slice(line.indexOf(parent)), parent].join(' extends ')}, so none can come first.`);
  if (!others.includes(parent)) return fail(`there is no stack "${parent}". ${suggest(parent, others)}`);

  const inherited = withInherited(stacks, parent, where, line);
  const value = merged(inherited.value, differences) as JsonObject;
  // Production is often after the staging that extends it.
  if (Array.isArray(value.after) && differences.after === undefined)
    value.after = value.after.filter((other) => other !== name);
  return {
    value,
    locate: (path) => (depthIn(inherited.value, path) > depthIn(own, path) ? inherited.locate(path) : locate(path)),
  };
}

/** Maps merge at any depth, null removes, and all else replaces. */
function merged(base: Json, differences: Json): Json {
  if (!isObject(differences)) return differences;
  const result = new Map(Object.entries(isObject(base) ? base : {}));
  for (const [key, value] of Object.entries(differences)) {
    if (value === null) result.delete(key);
    else result.set(key, merged(result.get(key), value));
  }
  return Object.fromEntries(result);
}

/** How many steps of a path lead somewhere in a value. */
function depthIn(value: unknown, [step, ...rest]: Path): number {
  const has = typeof value === 'object' && value !== null && step !== undefined && Object.hasOwn(value, step);
  return has ? 1 + depthIn((value as Record<PropertyKey, unknown>)[step], rest) : 0;
}
