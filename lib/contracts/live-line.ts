// How a step tells `evenkeel deploy` what is under way. Under a plain apply, steps print only sentences.

/** Set by `evenkeel deploy`. Terraform passes it on to every step. */
export const LIVE_VARIABLE = 'EVENKEEL_LIVE_LINES';

const MARK = 'evenkeel-live ';

export interface LiveLine {
  /** A later line of the same step and row takes this one's place. */
  readonly row: number;
  /** What the row is about, where that is only a part of the step's work, such as one node. */
  readonly subject?: string;
  /** With none, the row is removed. */
  readonly text?: string;
}

export function writeLiveLine(line: LiveLine): string {
  return MARK + JSON.stringify(line);
}

/** Undefined for any other output. */
export function readLiveLine(output: string): LiveLine | undefined {
  try {
    return output.startsWith(MARK) ? (JSON.parse(output.slice(MARK.length)) as LiveLine) : undefined;
  } catch {
    return undefined;
  }
}
