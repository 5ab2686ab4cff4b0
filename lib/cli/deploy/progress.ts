import { type LiveLine, readLiveLine } from '../../contracts/live-line';
import type { Subject } from '../../review/subjects';
import { Board, type Row } from './board';

type Outputs = Readonly<Record<string, { readonly sensitive: boolean; readonly value?: unknown }>>;

/** A line of Terraform's `-json` output. */
interface Event {
  readonly type?: string;
  readonly '@message'?: string;
  readonly hook?: {
    readonly resource?: { readonly addr?: string };
    readonly action?: string;
    readonly output?: string;
  };
  readonly diagnostic?: { readonly summary?: string; readonly detail?: string; readonly address?: string };
  readonly outputs?: Outputs;
}

/** A resource that Terraform is working on. */
interface Work extends Row {
  /** What a step says that it waits for. These rows take the place of the resource's own. */
  readonly waits: Map<number, Row>;
}

const VERBS: Readonly<Record<string, readonly [during: string, after: string]>> = {
  create: ['creating', 'created'],
  update: ['updating', 'updated'],
  replace: ['replacing', 'replaced'],
  delete: ['deleting', 'deleted'],
};

/** Turns Terraform's events into lines about the user's own objects. A terminal also gets a row for each wait. */
export class Progress {
  readonly board: Board;
  /** The first line of each error that a step or a provisioner gave, by address. */
  readonly failures = new Map<string, string>();
  outputs: Outputs = {};
  private readonly running = new Map<string, Work>();
  private readonly heard = new Set<string>();

  constructor(
    out: NodeJS.WriteStream,
    private readonly subjects: ReadonlyMap<string, Subject> = new Map(),
    private readonly withSteps = false,
  ) {
    const rowsOf = (work: Work) => (work.waits.size > 0 ? [...work.waits.values()] : [work]);
    this.board = new Board(out, () => [...this.running.values()].flatMap(rowsOf));
  }

  take(line: string): void {
    const { type, hook = {}, diagnostic, outputs, '@message': message = '' } = parse(line);
    const address = hook.resource?.addr ?? '';
    const [during, after] = VERBS[hook.action ?? ''] ?? [];
    if (type === 'apply_start' && during) this.start(address, during);
    else if (type === 'apply_complete' && after) this.finish(address, after);
    else if (type === 'apply_errored') this.running.delete(address);
    else if (type === 'provision_progress') this.hear(address, hook.output?.trimEnd() ?? '');
    else if (type === 'outputs') this.outputs = outputs ?? {};
    else if (diagnostic) this.diagnose(message, diagnostic);
    else if ((type === undefined || type === 'log') && message) this.board.print(message);
  }

  titleOf(address: string): string {
    return this.subjects.get(address)?.title ?? address;
  }

  private start(address: string, verb: string): void {
    const { step, standsAlone } = this.subjects.get(address) ?? {};
    if (step === 'record') return;
    const text = `${this.titleOf(address)}: ${standsAlone ? 'running' : step ? `running step ${step}` : verb}`;
    this.running.set(address, { since: Date.now(), text, waits: new Map() });
  }

  private finish(address: string, verb: string): void {
    this.running.delete(address);
    if (!this.subjects.get(address)?.step) this.board.print(`${this.titleOf(address)}: ${verb}.`);
    else if (this.withSteps) this.board.print(`${address}: ${verb}.`);
  }

  private hear(address: string, output: string): void {
    if (/^(Executing:|local-exec: Executing|$)/.test(output)) return;
    this.heard.add(address);
    const live = readLiveLine(output);
    if (live) return this.wait(address, live);
    // The lines that follow an error belong to it.
    if (this.failures.has(address)) return this.board.print(output);
    const error = /^Error: (.*)/.exec(output)?.[1];
    if (error === undefined) return this.board.print(this.named(address, output));
    this.failures.set(address, error);
    this.board.print(`Error: ${about(this.titleOf(address), error)}`);
  }

  private wait(address: string, { row, subject, text }: LiveLine): void {
    const { waits, since } = this.running.get(address) ?? { since: Date.now() };
    if (text === undefined) return void waits?.delete(row);
    const line = subject ? about(subject, text) : this.named(address, text);
    waits?.set(row, { since: subject ? (waits.get(row)?.since ?? Date.now()) : since, text: line });
    if (this.board.isLive) this.board.refresh();
    else this.board.print(line);
  }

  /** A step that covers no object says for itself what it is working on. */
  private named(address: string, text: string): string {
    return this.subjects.get(address)?.standsAlone ? text : about(this.titleOf(address), text);
  }

  private diagnose(message: string, { summary, detail = '', address = '' }: NonNullable<Event['diagnostic']>): void {
    // Terraform's error for a command repeats all that the command printed.
    const repeats = summary === 'local-exec provisioner error' && this.heard.has(address);
    if (repeats && this.failures.has(address) && this.subjects.get(address)?.step) return;
    const cause = repeats ? detail.replace(/ Output: [^]*/, '') : detail;
    this.board.print([message, address, cause].filter(Boolean).join('\n'));
  }
}

/** A line that is sure to name its subject. */
function about(subject: string, text: string): string {
  return ` ${text.toLowerCase().replace(/[:,;]|\.(?= |$)/g, ' ')} `.includes(` ${subject.toLowerCase()} `)
    ? text
    : `${subject}: ${text}`;
}

function parse(line: string): Event {
  try {
    return { ...(JSON.parse(line) as Event) };
  } catch {
    // Crashes and the notice of an interrupt come as plain text.
    return { '@message': line };
  }
}
