import { Construct } from 'constructs';
import { SOURCE } from '../cdk/project';
import type { RolloutStack } from '../cdk/rollout-stack';
import { EvenkeelError, InputError, type Problem, throwIfAny } from '../util/errors';
import { LIMITS } from '../util/limits';
import { isReservedId, RESERVED_ID_PROBLEM } from '../util/reserved-keys';
import { firstOf, type Locate, problemAt, suggest } from './check';
import { loadSection } from './registry';
import type { Entry, Path, SectionContext } from './section';

interface Slot {
  readonly key: string;
  readonly entry: Entry;
  readonly path: Path;
  built?: { readonly result: unknown } | 'failed';
}

/** Builds every entry of a stack's sections, each after those that it names, and reports all their problems. */
export function buildSections(stack: RolloutStack, sections: Readonly<Record<string, unknown>>, locate: Locate): void {
  const problems: Problem[] = [];
  const underWay: Slot[] = [];
  const deferred: (() => unknown)[] = [];
  const complete = new Set<string>();
  const slots = new Map<string, Map<string | undefined, Slot>>();
  for (const [key, value] of Object.entries(sections)) {
    const entries = loadSection(key).entries(value);
    const slotOf = (entry: Entry) => ({ key, entry, path: entry.name === undefined ? [key] : [key, entry.name] });
    slots.set(key, new Map(entries.map((entry) => [entry.name, slotOf(entry)])));
  }

  function contextOf(slot: Slot): SectionContext {
    const refuse = (at: Path, message: string): never => {
      throw new InputError([problemAt(locate, [...slot.path, ...at], message)]);
    };
    const find = (keys: readonly string[], reference: string, at: Path) => {
      const [target, rival] = matches(keys, reference);
      if (!target) {
        const names = keys.flatMap((key) => [...(slots.get(key)?.keys() ?? [])]).filter((name) => name !== undefined);
        return refuse(at, `there is no "${reference}" in ${keys.join(' or ')}. ${suggest(reference, names)}`);
      }
      if (rival) return refuse(at, `"${reference}" is ambiguous. Write ${nameOf(target)} or ${nameOf(rival)}.`);
      if (underWay.includes(target)) {
        const circle = [...underWay.slice(underWay.indexOf(target)), target].map(nameOf).join(' needs ');
        return refuse(at, `${circle}, so none of them can come first.`);
      }
      return resultOf(target);
    };
    const later = (work: () => void) => void deferred.push(() => attempt(slot, work));
    return { needs, later, refuse, find: find as SectionContext['find'] };
  }

  function needs(...keys: string[]): void {
    for (const key of keys.filter((key) => !complete.has(key))) {
      slots.get(key)?.forEach(resultOf);
      complete.add(key);
    }
  }

  function resultOf(slot: Slot): unknown {
    const built = build(slot);
    // The entry's own problem is already recorded, so the entries that need it fail with no message.
    if (built === 'failed') throw new InputError([]);
    return built.result;
  }

  function matches(keys: readonly string[], reference: string): Slot[] {
    const nameIn = (key: string) => (reference.startsWith(`${key}/`) ? reference.slice(key.length + 1) : reference);
    return keys.flatMap((key) => slots.get(key)?.get(nameIn(key)) ?? []);
  }

  function build(slot: Slot): NonNullable<Slot['built']> {
    if (slot.built) return slot.built;
    underWay.push(slot);
    // The scope lets a config and a workload share a name. The `@` keeps it out of their addresses.
    const scope = new Construct(stack, `@${slot.path.join(':')}`);
    scope.node.addMetadata(SOURCE, locate(slot.path));
    const [{ entry }, context] = [slot, contextOf(slot)];
    slot.built = attempt(slot, () =>
      isReservedId(entry.name ?? '') ? context.refuse([], RESERVED_ID_PROBLEM) : entry.build(scope, context),
    );
    underWay.pop();
    return slot.built;
  }

  function attempt(slot: Slot, work: () => unknown): NonNullable<Slot['built']> {
    if (problems.length > LIMITS.problems) return 'failed';
    try {
      return { result: work() };
    } catch (error) {
      if (!(error instanceof EvenkeelError)) throw error;
      const found = error instanceof InputError ? error.problems : [{ where: stack.node.path, message: error.message }];
      problems.push(...firstOf([...found]).map((problem) => relocate(problem, stack.node.id, slot.path, locate)));
      return 'failed';
    }
  }

  for (const section of slots.values()) section.forEach(build);
  for (const work of deferred) work();
  throwIfAny(firstOf(problems));
}

function nameOf({ path }: Slot): string {
  return path.join('/');
}

/** Turns a construct's problem, which gives a construct path and starts with a prop's name, into one with a line. */
export function relocate(problem: Problem, stack: string, path: Path, locate: Locate): Problem {
  const { where, message } = problem;
  if (/:\d+$/.test(where)) return problem;
  // The problem is with another file, such as one that is missing, so give the line that names that file.
  if (where !== stack && !where.startsWith(`${stack}/@`)) return problemAt(locate, path, `${where}: ${message}`);
  const [, prop = ''] = /^([a-z][\w$]*(?:\.[\w$]+|\[[^\]]+\])*): /.exec(message) ?? [];
  const steps = Array.from(prop.matchAll(/\["(.*?)"\]|\[(\d+)\]|[\w$]+/g), ([name, quoted, index]) =>
    index ? Number(index) : (quoted ?? name),
  );
  return problemAt(locate, [...path, ...steps], prop ? message.slice(prop.length + 2) : message);
}
