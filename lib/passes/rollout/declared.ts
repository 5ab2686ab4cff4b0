import { interpolate, literalOf, toHcl } from '../../terraform/template';
import { sha256 } from '../../util/hash';
import { canonicalJson, isObject, type Json } from '../../util/json';

/** Hashes of the spec as it is written. As stored, it changes on refresh, and with each manual restart. */
export function declaredHashes(spec: Json): string[] {
  const expressions = [...new Set(evaluable(spec).filter((text) => literalOf(text) === undefined))].sort();
  const values = expressions.length > 0 ? [interpolate(`sha256(jsonencode(${toHcl(expressions)}))`)] : [];
  return [sha256(canonicalJson(spec ?? null)), ...values];
}

/** The strings that mean the same outside the resource: all but those that can name a dynamic block's iterator. */
function evaluable(value: Json, found: string[] = []): string[] {
  if (typeof value === 'string') found.push(value);
  else if (Array.isArray(value)) for (const item of value) evaluable(item, found);
  else if (isObject(value)) {
    for (const key in value) {
      if (key !== 'iterator' && !(key === 'content' && 'for_each' in value)) evaluable(value[key], found);
    }
  }
  return found;
}
