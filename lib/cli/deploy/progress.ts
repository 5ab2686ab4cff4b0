import { clearScreenDown, moveCursor } from 'node:readline';

/** A line of Terraform's `-json` output. */
interface Event {
  readonly type?: string;
  readonly '@message'?: string;
  readonly hook?: {
    readonly resource?: { readonly addr?: string };
    readonly action?: string;
    readonly output?: string;
  };
  readonly diagnostic?: { readonly detail?: string; readonly address?: string };
}

const SILENT = /^(version|planned_change|outputs|refresh_\w+|resource_drift|provision_(start|complete|errored))$/;
const MOST_ROWS = 10;

/** Shows an apply. A terminal also gets a live list of what is under way; anything else gets plain lines. */
export class Progress {
  private readonly running = new Map<string, { readonly since: number; status: string }>();
  private drawn = 0;

  constructor(private readonly out: NodeJS.WriteStream) {}

  take(line: string): void {
    const event = parse(line);
    const address = event.hook?.resource?.addr ?? '';
    const said = event.hook?.output?.trim() ?? '';
    if (
      SILENT.test(event.type ?? '') ||
      (event.type === 'provision_progress' && /^(Executing:|local-exec: Executing|$)/.test(said))
    )
      return;

    if (event.type === 'apply_start')
      this.running.set(address, { since: Date.now(), status: event.hook?.action ?? '' });
    if (event.type === 'apply_complete' || event.type === 'apply_errored') this.running.delete(address);
    const row = this.running.get(address);
    if (row && said) row.status = said;

    const live = event.type === 'apply_start' || event.type === 'apply_progress' || said.startsWith('Waiting for');
    const message = said
      ? `${address}: ${said}`
      : [event['@message'], event.diagnostic?.address, event.diagnostic?.detail].filter(Boolean).join('\n');
    this.draw(this.out.isTTY && live ? undefined : message);
  }

  /** Prints a line that stays, if there is one, and the live list under it. */
  draw(lasting?: string): void {
    if (this.drawn > 0) {
      moveCursor(this.out, 0, -this.drawn);
      clearScreenDown(this.out);
    }
    const rows = [...(this.out.isTTY ? this.running : [])].slice(0, MOST_ROWS).map(([address, { since, status }]) => {
      const row = `${`${Math.round((Date.now() - since) / 1000)}s`.padStart(5)}  ${address.replace(/^terraform_data\./, '')}: ${status}`;
      return row.slice(0, (this.out.columns || 80) - 1);
    });
    this.drawn = rows.length;
    this.out.write([...(lasting ? [lasting] : []), ...rows].map((text) => `${text}\n`).join(''));
  }
}

function parse(line: string): Event {
  try {
    return JSON.parse(line) as Event;
  } catch {
    // Crashes and the notice of an interrupt come as plain text.
    return { '@message': line };
  }
}
