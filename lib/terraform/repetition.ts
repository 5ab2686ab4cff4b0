import type { Json, JsonObject } from '../util/json';
import { toHcl } from './template';

/** A resource's `count` or `for_each`, to give to another that goes with each of its instances. */
export function repetitionOf({ count, for_each }: JsonObject): JsonObject {
  return { ...(count !== undefined && { count }), ...(for_each !== undefined && { for_each }) };
}

/** The expression for a resource's own instance, in another that has the same repetition. */
export function instanceOf(address: string, { count, for_each }: JsonObject): string {
  if (count !== undefined) return `${address}[count.index]`;
  return for_each === undefined ? address : `${address}[each.key]`;
}

export function isRepeated({ count, for_each }: JsonObject): boolean {
  return count !== undefined || for_each !== undefined;
}

/** The expression for all of a resource's instances, to loop over. */
export function instancesOf(address: string, body: JsonObject): string {
  return isRepeated(body) ? address : `[${address}]`;
}

/** A list of `expression` for each entry of a `for_each`, in which `iterator` has the entry's `key` and `value`. */
export function overEntries(iterator: string, forEach: Json, expression: string): string {
  return `[for ${iterator} in [for key_, value_ in ${toHcl(forEach)} : {key = key_, value = value_}] : ${expression}]`;
}
