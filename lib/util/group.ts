/** The items under each key that they give, in their order. */
export function groupBy<Key, Item>(items: Iterable<Item>, keysOf: (item: Item) => Iterable<Key>): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}
