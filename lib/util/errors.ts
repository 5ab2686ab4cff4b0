export interface Problem {
  /** A construct path, a Terraform address, or `file:line`. */
  readonly where: string;
  readonly message: string;
}

export interface Note extends Problem {
  readonly level: 'info' | 'warning';
}

/** A failure that the user can act on. Its message is the whole report, so it is printed with no stack. */
export class EvenkeelError extends Error {
  override name = 'EvenkeelError';
}

/** Everything that is wrong with an input, reported together. */
export class InputError extends EvenkeelError {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ where, message }) => `${where}: ${message}`).join('\n'));
  }
}

export function refuse(where: string, message: string): never {
  throw new InputError([{ where, message }]);
}

export function throwIfAny(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems);
}

/** Runs `work` on every item, so that one bad item does not hide the next. */
export function mapAll<T, R>(items: Iterable<T>, work: (item: T) => R): R[] {
  const problems: Problem[] = [];
  const results: R[] = [];
  for (const item of items) {
    try {
      results.push(work(item));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.problems);
    }
  }
  throwIfAny(problems);
  return results;
}

export function messageOf(error: unknown): string {
  return (error as Partial<Error> | undefined)?.message || String(error);
}

/** By name, because a user's app may load its own copy of this package. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'EvenkeelError' ? `Error: ${error.message}` : (error.stack ?? error.message);
}
