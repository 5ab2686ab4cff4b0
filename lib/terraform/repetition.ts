import type { JsonObject } from '../util/json';

/** A resource's `count` or `for_each`, to give to another that goes with each of its instances. */
export function repetitionOf({ count, for_each }: JsonObject): JsonObject {
  return { ...(count !== undefined && { count }), ...(for_each !== undefined && { for_each }) };
}

/** The expression for a resource's own instance, in another that has the same repetition. */
export function instanceOf(address: string, { count, for_each }: JsonObject): string {
  if (count !== undefined) return `${address}[count.index]`;
  return for_each === undefined ? address : `${address}[each.key]`;
}
