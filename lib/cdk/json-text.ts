import { escapeText, interpolate, literalOf, toHcl } from '../terraform/template';
import { isObject, type Json } from '../util/json';
import { escapeCharacters } from '../util/yaml-escapes';
import { late } from './late';
import { isExactText } from './text';

const NOT_ASCII = /[\u007f-\ud7ff\ue000-\uffff]/g;

/** A token for the JSON text of a value whose strings are escaped already. Terraform encodes only its tokens. */
export function jsonText(value: Json): string {
  return late(value, (resolved) => `${write(resolved, '\n')}\n`);
}

function write(value: Json, newLine: string): string {
  const inner = `${newLine}  `;
  const wrap = (open: string, items: string[], close: string) =>
    items.length > 0 ? open + inner + items.join(`,${inner}`) + newLine + close : open + close;
  if (Array.isArray(value))
    return wrap(
      '[',
      value.map((item) => write(item, inner)),
      ']',
    );
  if (isObject(value)) {
    // Sorted, so that reordering restarts nothing.
    const keys = Object.keys(value)
      .filter((key) => value[key] !== undefined)
      .sort();
    return wrap(
      '{',
      keys.map((key) => `${write(key, inner)}: ${write(value[key], inner)}`),
      '}',
    );
  }
  if (typeof value !== 'string') return JSON.stringify(value ?? null);
  const text = literalOf(value);
  if (text === undefined) return interpolate(`jsonencode(${toHcl(value)})`);
  return escapeText(escapeCharacters(JSON.stringify(text), isExactText(text) ? undefined : NOT_ASCII));
}
