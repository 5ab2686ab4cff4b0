// The order in which Terraform works through one module, read from its JSON and added to.
import { blocksOf, isObject, type Json, type JsonObject, stringsIn } from '../util/json';
import { addressesIn } from './references';
import { interpolate, parseTemplate, toHcl } from './template';

/** What a block, or a local's value, refers to or is told to wait for. */
export function dependenciesOf(value: Json): Set<string> {
  const code = stringsIn(value)
    .filter((text) => text.includes('{'))
    .flatMap(parseTemplate)
    .filter(({ type }) => type !== 'text')
    .map(({ source }) => source);
  return new Set([...code, ...(isObject(value) ? stringsIn(value.depends_on) : [])].flatMap(addressesIn));
}

/** The block of a resource, a data source or a module call, or the value of a local. */
export function definitionOf(configuration: JsonObject, address: string): Json {
  const within = (value: Json, key: string) => blocksOf(value).find((block) => Object.hasOwn(block, key))?.[key];
  const [root = '', ...names] = address.split('.');
  if (root === 'local') return within(configuration.locals, String(names[0]));
  const path = root === 'data' || root === 'module' ? [root, ...names] : ['resource', root, ...names];
  return blocksOf(path.reduce<Json>(within, configuration))[0];
}

/** `dependenciesOf`, and theirs in turn wherever `through` says so. By default that is for locals and data sources. */
export function reachedFrom(configuration: JsonObject, value: Json, through = /^(local|data)\./): Set<string> {
  const reached = dependenciesOf(value);
  for (const address of reached) {
    if (through.test(address))
      for (const next of dependenciesOf(definitionOf(configuration, address))) reached.add(next);
  }
  return reached;
}

/** Whether Terraform must finish `target` before it can start `address`. */
export function dependsOn(configuration: JsonObject, address: string, target: string): boolean {
  return reachedFrom(configuration, definitionOf(configuration, address), /./).has(target);
}

export function dependOn(body: JsonObject, ...addresses: string[]): void {
  if (addresses.length > 0) extendList(body, 'depends_on', addresses);
}

/** A value that is ready only after some resources, for places that take no `depends_on`. A plan still knows it. */
export function valueAfter(value: Json, addresses: readonly string[]): string {
  return interpolate(`[${[toHcl(value), ...addresses].join(', ')}][0]`);
}

export function lifecycleOf(body: JsonObject): JsonObject {
  return blocksOf(body.lifecycle)[0] ?? (body.lifecycle = {});
}

/** Adds to a list in a block. A list that is an expression, or the word `all`, stays as it is. */
export function extendList(block: JsonObject, key: string, items: readonly string[]): void {
  const current = block[key] ?? [];
  if (Array.isArray(current)) block[key] = [...new Set([...current, ...items])];
}
