import { ancestorsOf, type Block } from './configuration';

/** More than this makes a picture that nobody can read. */
const MOST_NODES = 40;

/** Which of some blocks waits for which, with no edge that others imply. */
export function orderOf(
  blocks: ReadonlyMap<string, Block>,
  chosen: readonly string[],
): [first: string, then: string][] {
  const nodes = [...new Set(chosen)].slice(0, MOST_NODES);
  const ancestors = new Map(nodes.map((node) => [node, ancestorsOf(blocks, node)]));
  return nodes.flatMap((node) => {
    const earlier = nodes.filter((other) => other !== node && ancestors.get(node)?.has(other));
    const direct = earlier.filter(
      (other) => !earlier.some((between) => between !== other && ancestors.get(between)?.has(other)),
    );
    return direct.map((other): [string, string] => [other, node]);
  });
}
