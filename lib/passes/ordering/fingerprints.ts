import { interpolate, toHcl } from '../../terraform/template';
import { blocksOf, isObject, type Json, type JsonObject } from '../../util/json';
import type { Module } from '../module';

/** How Terraform handles a resource, which is not what the resource is. */
const META = [
  '//',
  'connection',
  'count',
  'depends_on',
  'for_each',
  'lifecycle',
  'provider',
  'provisioner',
  'timeouts',
];

/** Declares each fingerprint as the hash of its resources' definitions, as the earlier passes have left them. */
export function addFingerprints(module: Module): void {
  for (const [local, declared] of module.options.fingerprints ?? []) {
    const addresses = [...new Set(declared.map((address) => module.currentAddress(address)))].sort();
    const definitions = addresses.map((address) => definitionOf(module.resource(address)?.body ?? {}));
    module.addLocal(local, interpolate(`sha256(jsonencode([${definitions.join(', ')}]))`));
  }
}

/** An expression for a resource's arguments that holds outside it, where `count` and `each` mean nothing. */
function definitionOf(body: JsonObject): string {
  const own = toHcl(evaluable(Object.fromEntries(Object.entries(body).filter(([key]) => !META.includes(key)))));
  if (body.for_each !== undefined) return loop('each', body.for_each, own);
  if (body.count === undefined) return own;
  return `[for count in [for index in range(${toHcl(body.count)}) : { index = index }] : ${own}]`;
}

function evaluable(value: Json): Json {
  if (Array.isArray(value)) return value.map(evaluable);
  if (!isObject(value)) return value;
  // A write-only argument may be ephemeral, and so cannot be stored. Its version argument stands for it.
  const entries = Object.entries(value).filter(([key]) => !key.endsWith('_wo'));
  return Object.fromEntries(entries.map(([key, item]) => [key, key === 'dynamic' ? unrolled(item) : evaluable(item)]));
}

function unrolled(dynamic: Json): Json {
  if (typeof dynamic !== 'object' || dynamic === null) return dynamic;
  return blocksOf(dynamic)
    .flatMap(Object.entries<Json>)
    .map(([name, blocks]) => {
      const loops = blocksOf(blocks).filter((block) => block.for_each !== undefined);
      const expressions = loops.map(({ for_each, iterator = name, content }) =>
        interpolate(loop(String(iterator), for_each, toHcl(evaluable(content)))),
      );
      return { [name]: loops.length > 0 ? expressions : evaluable(blocks) };
    });
}

function loop(iterator: string, collection: Json, body: string): string {
  return `[for ${iterator} in [for key, value in ${toHcl(collection)} : { key = key, value = value }] : ${body}]`;
}
