/** The known word that `word` is most likely a slip for, within `mostEdits` letters. */
export function closest(word: string, known: Iterable<string>, mostEdits = 3): string | undefined {
  let best: string | undefined;
  let least = Math.min(mostEdits, word.length / 2);
  for (const candidate of known) {
    if (Math.abs(candidate.length - word.length) > mostEdits) continue;
    const distance = editDistance(word.toLowerCase(), candidate.toLowerCase());
    if (distance < least || (!best && distance === least)) [best, least] = [candidate, distance];
  }
  return best;
}

/** A sentence to append to an error, or nothing. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const match = closest(word, known);
  return match ? ` Did you mean "${match}"?` : '';
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min((row[j] ?? 0) + (a[i] === b[j] ? 0 : 1), (row[j + 1] ?? 0) + 1, (next[j] ?? 0) + 1));
    }
    row = next;
  }
  return row[b.length] ?? 0;
}
