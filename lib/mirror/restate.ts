// Some providers take a list argument written as blocks, as in aws_security_group's `ingress`. JSON has no such
// spelling, and only the schema tells which blocks those are. So other providers' resources with blocks stay HCL.
import { BARE, bodyOf, typeOf } from '../formats/hcl/bodies';
import { outline, type Item } from '../formats/hcl/outline';
import { toHcl } from '../terraform/template';
import { blocksOf, canonicalJson, stringsIn, type Json, type JsonObject } from '../util/json';

const TERRAFORMS_OWN = ['lifecycle', 'provisioner', 'connection'];

/** Whether the source of a resource holds a block that its provider defines. */
export function hasProviderBlocks(source: string): boolean {
  return outline(source).some(({ items }) => items.some(({ name, value }) => !value && !TERRAFORMS_OWN.includes(name)));
}

/** The source of a resource as the passes left it. They only change its references and add to `depends_on`. */
export function restate(source: string, body: JsonObject): string {
  const blockLines = (block: Item, wanted: JsonObject, path: string, more: string[] = []): string[] => {
    const before = bodyOf(source, block.items, path);
    const lines = block.items.flatMap((item) => {
      const at = `${path}.${item.name}`;
      if (!item.value) return blockLines(item, bodyFor(item, block, wanted), at);
      const same = canonicalJson(before[item.name]) === canonicalJson(wanted[item.name]);
      return same ? source.slice(item.start, item.end) : argument(item.name, wanted[item.name], at);
    });
    const heading = [block.name, ...block.labels.map((label) => `"${label}"`), '{'].join(' ');
    return [heading, ...[...lines, ...more].map((line) => `  ${line}`), '}'];
  };
  return outline(source)
    .flatMap((resource) => {
      const gains = body.depends_on && !resource.items.some(({ name }) => name === 'depends_on');
      const more = gains ? [argument('depends_on', body.depends_on, `${resource.name}.depends_on`)] : [];
      return blockLines(resource, body, resource.name, more);
    })
    .join('\n');
}

function argument(name: string, value: Json, path: string): string {
  return `${name} = ${BARE.test(path) ? `[${stringsIn(value).join(', ')}]` : toHcl(value)}`;
}

/** Where `bodyOf` puts a block's contents, in the JSON of its parent. */
function bodyFor(block: Item, parent: Item, json: JsonObject): JsonObject {
  const index = parent.items
    .filter((item) => item.name === block.name && typeOf(item) === typeOf(block))
    .indexOf(block);
  const below = (level: Json, key: string) => blocksOf(level)[0]?.[key];
  const found =
    block.name === 'dynamic'
      ? blocksOf(below(json.dynamic, typeOf(block)))[index]
      : block.labels.reduce(below, blocksOf(json[block.name])[index]);
  return blocksOf(found)[0] ?? {};
}
