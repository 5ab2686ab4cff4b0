// The state does not hold variables. A plan that takes a default in place of the deployed value shows false changes.
import type { Variables } from '../runtime/terraform';
import { definitionOf, reachedFrom } from '../terraform/graph';
import { blocksOf, type JsonObject } from '../util/json';

/** The name in `NAME=VALUE`. */
export function nameOf(assignment: string): string {
  return assignment.replace(/=[^]*/, '');
}

export function namesInEnvironment(): string[] {
  return Object.keys(process.env).flatMap((key) => /^TF_VAR_(.+)/.exec(key)?.[1] ?? []);
}

export function variablesIn(configuration: JsonObject): Map<string, JsonObject> {
  const entries = blocksOf(configuration.variable).flatMap((blocks) => Object.entries(blocks));
  return new Map(entries.map(([name, block]) => [name, blocksOf(block)[0] ?? {}]));
}

/** The variables that would take their defaults, unless a file sets them. */
export function leftToDefaults(configuration: JsonObject, { var: values = [] }: Variables): string[] {
  const given = [...values.map(nameOf), ...namesInEnvironment()];
  return [...variablesIn(configuration)].flatMap(([name, block]) =>
    'default' in block && !given.includes(name) ? [name] : [],
  );
}

/** Those of `names` that a provider or one of the resources reads, directly or not. */
export function readBy(configuration: JsonObject, addresses: readonly string[], names: readonly string[]): string[] {
  const blocks = addresses.map((address) => definitionOf(configuration, /^[^.]+\.[^.[]+/.exec(address)?.[0] ?? ''));
  const reached = reachedFrom(configuration, [configuration.provider, ...blocks], /^(local|data|module)\./);
  return names.filter((name) => reached.has(`var.${name}`));
}
