/** Hiding "1" or "on" everywhere would say more than it hid. */
const SHORTEST_SECRET = 4;

/** A text with each line of some secret values hidden. */
export function withoutSecrets(text: string, values: readonly string[]): string {
  const lines = values.flatMap(trimmedLines).filter((line) => line.length >= SHORTEST_SECRET);
  return hide(text, lines, '[secret]');
}

/** Logs are cut into lines, so each line of a secret counts on its own. */
export const trimmedLines = (secret: string): string[] => secret.split('\n').map((line) => line.trim());

/** Puts `mark` in place of each stretch of a text that `pieces` cover. Pieces that touch or overlap share one mark. */
export function hide(text: string, pieces: readonly string[], mark: string): string {
  const hidden = new Uint8Array(text.length);
  for (const piece of pieces.filter(Boolean)) {
    for (let at = text.indexOf(piece); at >= 0; at = text.indexOf(piece, at + 1)) hidden.fill(1, at, at + piece.length);
  }
  return Array.from(hidden, (covered, at) => (!covered ? text[at] : hidden[at - 1] ? '' : mark)).join('');
}
