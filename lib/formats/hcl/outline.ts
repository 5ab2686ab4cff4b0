// What hcl2json does not tell: where each thing is, in which order, and how it was spelled.
import { isSymbol, nest, split, tokenize, type Token } from './tokens';

/** An attribute or a block. */
export interface Item {
  readonly name: string;
  readonly labels: readonly string[];
  readonly start: number;
  readonly end: number;
  /** An attribute's expression. */
  readonly value?: readonly Token[];
  /** A block's contents. */
  readonly items: readonly Item[];
}

export function outline(source: string): Item[] {
  return itemsOf(nest(tokenize(source)));
}

function itemsOf(body: readonly Token[]): Item[] {
  return split(body, '\n').map((line) => {
    const [first, ...rest] = line;
    const place = { name: first?.text ?? '', start: first?.start ?? 0, end: line.at(-1)?.end ?? 0 };
    if (isSymbol(rest[0], '=')) return { ...place, labels: [], value: rest.slice(1), items: [] };
    const labels = rest.slice(0, -1).map(({ type, text }) => (type === 'string' ? text.slice(1, -1) : text));
    return { ...place, labels, items: itemsOf(rest.at(-1)?.children ?? []) };
  });
}

/** Finds the line of any offset in a text. */
export function lineFinder(source: string): (offset: number) => number {
  const starts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
  return (offset) => starts.findLastIndex((start) => start <= offset) + 1;
}
