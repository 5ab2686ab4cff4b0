import { addressesIn } from '../terraform/references';
import { parseTemplate } from '../terraform/template';
import { blocksOf, isObject, stringsIn, type Json } from '../util/json';
import type { Module } from './module';

/** What a block, or a local's value, refers to or is told to wait for. */
export function dependenciesOf(value: Json): Set<string> {
  const code = stringsIn(value)
    .filter((text) => text.includes('{'))
    .flatMap(parseTemplate)
    .filter(({ type }) => type !== 'text')
    .map(({ source }) => source);
  return new Set([...code, ...(isObject(value) ? stringsIn(value.depends_on) : [])].flatMap(addressesIn));
}

/** Whether Terraform must finish `target` before it can start `address`. */
export function dependsOn(module: Module, address: string, target: string, seen = new Set<string>()): boolean {
  if (seen.has(address)) return false;
  seen.add(address);
  const direct = [...dependenciesOf(definitionOf(module, address))];
  return direct.some((next) => next === target || dependsOn(module, next, target, seen));
}

function definitionOf(module: Module, address: string): Json {
  const [root = '', name = '', last = ''] = address.split('.');
  const within = (value: Json, key: string) => blocksOf(value).find((block) => Object.hasOwn(block, key))?.[key];
  const { locals, data, module: modules } = module.configuration;
  if (root === 'local') return within(locals, name);
  if (root === 'module') return blocksOf(within(modules, name))[0];
  return root === 'data' ? blocksOf(within(within(data, name), last))[0] : module.resource(address)?.body;
}
