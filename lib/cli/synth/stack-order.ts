import { EvenkeelError } from '../../util/errors';
import { didYouMean } from '../../util/suggest';

interface Stack {
  readonly name: string;
  readonly dependencies: readonly string[];
}

/** The chosen stacks, or all, each after those that it depends on. cdktf has already refused cycles. */
export function inOrder<S extends Stack>(stacks: readonly S[], chosen?: readonly string[]): S[] {
  const byName = new Map(stacks.map((stack) => [stack.name, stack]));
  const stray = chosen?.find((name) => !byName.has(name));
  if (stray)
    throw new EvenkeelError(
      `There is no stack "${stray}", only ${[...byName.keys()].join(', ')}.${didYouMean(stray, byName.keys())}`,
    );

  const ordered = new Set<S>();
  const visit = (stack?: S) => {
    if (!stack || ordered.has(stack)) return;
    for (const name of stack.dependencies) visit(byName.get(name));
    ordered.add(stack);
  };
  stacks.forEach(visit);
  return [...ordered].filter(({ name }) => !chosen || chosen.includes(name));
}
