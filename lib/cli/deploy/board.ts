import { clearScreenDown, moveCursor } from 'node:readline';
import { oneLine } from '../../review/formats/summary';

const MOST_ROWS = 20;
/** Some CI services end a job that prints nothing for a few minutes. */
const MOST_SILENCE_SECONDS = 60;

export interface Row {
  readonly since: number;
  readonly text: string;
}

/** Prints lines that stay. On a terminal it keeps rows under them, which it redraws in place. */
export class Board {
  readonly isLive: boolean;
  private drawn = 0;
  private printedAt = Date.now();

  constructor(
    private readonly out: NodeJS.WriteStream,
    private readonly rows: () => readonly Row[],
  ) {
    this.isLive = Boolean(out.isTTY) && process.env.TERM !== 'dumb';
  }

  print(text: string): void {
    this.erase();
    // Steps quote what pods have logged, which must not steer a terminal.
    this.out.write(`${text.split('\n').map(oneLine).join('\n')}\n`);
    this.printedAt = Date.now();
    if (this.isLive) this.refresh();
  }

  refresh(): void {
    if (this.isLive) {
      const lines = this.lines().map((line) => `${line.slice(0, (this.out.columns || 80) - 1)}\n`);
      this.erase();
      this.out.write(lines.join(''));
      this.drawn = lines.length;
    } else if (Date.now() - this.printedAt >= MOST_SILENCE_SECONDS * 1000 && this.rows().length > 0) {
      this.print(['Still under way:', ...this.lines()].join('\n'));
    }
  }

  erase(): void {
    if (this.drawn === 0) return;
    moveCursor(this.out, 0, -this.drawn);
    clearScreenDown(this.out);
    this.drawn = 0;
  }

  private lines(): string[] {
    const rows = this.rows();
    // The cursor cannot go back to a row that has left the top of the screen.
    const most = Math.max(1, Math.min(MOST_ROWS, (this.out.rows || Infinity) - 2));
    const age = (since: number) => `${Math.round((Date.now() - since) / 1000)}s`.padStart(5);
    return [
      ...rows.slice(0, most).map(({ since, text }) => `${age(since)}  ${oneLine(text)}`),
      ...(rows.length > most ? [`       and ${rows.length - most} more`] : []),
    ];
  }
}
