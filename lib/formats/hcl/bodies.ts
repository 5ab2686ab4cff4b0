import { soleExpression, unescapeText } from '../../terraform/template';
import { groupBy } from '../../util/group';
import { blocksOf, isObject, mapStrings, type Json, type JsonObject } from '../../util/json';
import type { Item } from './outline';
import { valueOf } from './values';

/** Arguments that Terraform JSON takes as they stand and not as templates, by the path of block types to them. */
export const BARE = new RegExp(
  [
    String.raw`^(resource|data|ephemeral|module|output|check\.data)\.(depends_on|providers?)$`,
    String.raw`\.lifecycle\.(ignore_changes|replace_triggered_by|action_trigger\.(events|actions))$`,
    String.raw`^resource\.provisioner\.(when|on_failure)$`,
    String.raw`\.dynamic\.iterator$`,
    String.raw`^(import\.(to|provider)|variable\.type)$`,
  ].join('|'),
);
const LITERAL =
  /^(module\.(source|version)|provider\.(alias|version)|(output|variable)\.description|variable\.default)$/;

/** Terraform JSON's comment key. It carries a block's position through the passes. */
const COMMENT = '//';
const POSITION = /^evenkeel position (\d+)$/;

/**
 * The Terraform JSON for a block's contents. A lone block becomes an object, which Terraform also takes
 * for a map: that is what reads the old `labels { }`.
 */
export function bodyOf(source: string, items: readonly Item[], path: string): JsonObject {
  const entries = new Map<string, Json>();
  for (const { name, value } of items) {
    if (!value) continue;
    const json = valueOf(source, value);
    const at = `${path}.${name}`;
    entries.set(name, BARE.test(at) ? mapStrings(json, bare, bare) : LITERAL.test(at) ? literal(json) : json);
  }

  const blocks = items.filter(({ value }) => !value);
  const convert = (block: Item): JsonObject => {
    const body = bodyOf(source, block.items, `${path}.${block.name}`);
    const siblings = blocks.filter((other) => typeOf(other) === typeOf(block));
    const firstDynamic = siblings.findIndex(({ name }) => name === 'dynamic');
    const mixed = firstDynamic >= 0 && siblings.slice(firstDynamic).some(({ name }) => name !== 'dynamic');
    const position = siblings.indexOf(block);
    return mixed && position >= firstDynamic ? { [COMMENT]: `evenkeel position ${position}`, ...body } : body;
  };
  for (const [name, group] of groupBy(blocks, (block) => [block.name])) {
    if (name === 'dynamic') {
      const byType = groupBy(group, (block) => [typeOf(block)]);
      const types = Array.from(byType, ([type, same]) => [type, oneOrMany(same.map(convert))]);
      entries.set(name, Object.fromEntries(types) as JsonObject);
    } else {
      const labelled = group.map((block) => block.labels.reduceRight((body, key) => ({ [key]: body }), convert(block)));
      entries.set(name, name === 'provisioner' ? labelled : oneOrMany(labelled));
    }
  }
  return Object.fromEntries(entries);
}

/**
 * JSON keeps plain and dynamic blocks under separate keys, and their order matters: of `env`, say.
 * So `dynamic` goes last, and a plain block that followed a dynamic one becomes dynamic itself.
 */
export function inSourceOrder(value: Json): Json {
  if (Array.isArray(value)) return value.map(inSourceOrder);
  if (!isObject(value)) return value;
  const { dynamic, ...body } = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, inSourceOrder(item)]),
  );
  if (!isObject(dynamic)) return dynamic === undefined ? body : { ...body, dynamic };

  for (const [type, generators] of Object.entries(dynamic)) {
    const late = blocksOf(body[type]).filter((block) => positionOf(block) >= 0);
    if (late.length === 0) continue;
    const early = blocksOf(body[type]).filter((block) => !late.includes(block));
    if (early.length > 0) body[type] = early;
    else delete body[type];
    dynamic[type] = [...blocksOf(generators), ...late]
      .sort((a, b) => positionOf(a) - positionOf(b))
      .map((block) => {
        const { [COMMENT]: _position, ...content } = block;
        return late.includes(block) ? { for_each: [0], iterator: 'evenkeel_once', content } : content;
      });
  }
  return { ...body, dynamic };
}

function positionOf(block: JsonObject): number {
  return Number(POSITION.exec(String(block[COMMENT]))?.[1] ?? -1);
}

/** The type of block that a block is, or that a `dynamic` one makes. */
export function typeOf({ name, labels }: Item): string {
  return name === 'dynamic' ? (labels[0] ?? '') : name;
}

function bare(template: string): string {
  return soleExpression(template) ?? template;
}

function literal(value: Json): Json {
  return mapStrings(value, unescapeText, unescapeText);
}

function oneOrMany(blocks: JsonObject[]): Json {
  return blocks.length === 1 ? blocks[0] : blocks;
}
