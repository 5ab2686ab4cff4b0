import type { App } from 'cdktf';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { setProjectFolder, SOURCE } from '../cdk/project';
import { RolloutStack, rolloutStackProps, type RolloutStackProps } from '../cdk/rollout-stack';
import { InputError, mapAll, type Problem, refuse, throwIfAny } from '../util/errors';
import { isReservedId, RESERVED_ID_PROBLEM } from '../util/reserved-keys';
import { buildSections, relocate } from './build-sections';
import { check, type Locate, problemAt, suggest } from './check';
import { readDocument } from './document';
import { SECTION_KEYS } from './registry';
import { ANCHOR_KEY, fileSchema, stackSchema } from './schema';
import { declareVariables, useVariables, type Variables, variablesSchema } from './variables';

interface StackEntry {
  readonly name: string;
  readonly props: RolloutStackProps;
  readonly after: readonly string[];
  readonly variables: Variables;
  readonly sections: Readonly<Record<string, unknown>>;
  readonly locate: Locate;
}

/** Adds the stacks of an evenkeel.yaml to an app. Paths in the file start from its folder. */
export function loadApplication(app: App, file: string): RolloutStack[] {
  const { value, where } = readDocument(file, 'It needs `version: 1` and `stacks`.');
  const own = Object.fromEntries(Object.entries(value).filter(([key]) => !ANCHOR_KEY.test(key)));
  throwIfAny(check(fileSchema(z.record(z.string(), z.unknown())), own, where));

  const entries = mapAll(Object.entries(own.stacks as Record<string, object>), ([name, written]) =>
    checkStack(name, written, (path) => where(['stacks', name, ...path])),
  );
  const folder = resolve(dirname(file));
  const stacks = new Map(mapAll(entries, (entry) => [entry.name, buildStack(app, folder, entry)] as const));
  mapAll(entries, (entry) => orderStack(entry, stacks));
  return [...stacks.values()];
}

function checkStack(name: string, written: object, locate: Locate): StackEntry {
  const { variables: declared, backend, ...rest } = written as Record<string, unknown>;
  throwIfAny(check(z.object({ variables: variablesSchema.nullish() }), { variables: declared }, locate));
  const variables = (declared ?? {}) as Variables;

  const problems: Problem[] = [];
  const report = (path: readonly PropertyKey[], message: string) => problems.push(problemAt(locate, path, message));
  // In a stack that declares no variables, `${var.x}` is plain text.
  const values = { ...((declared ? useVariables(rest, variables, report) : rest) as object), backend } as Record<
    string,
    unknown
  >;
  if (declared && /(?<!\$)\$\{var\./.test(JSON.stringify(backend ?? ''))) {
    report(['backend'], 'Terraform allows no variable here. Leave that setting out, and give it with -backend-config.');
  }
  const used = SECTION_KEYS.filter((key) => values[key] != null);
  throwIfAny([...problems, ...check(stackSchema(used), values, locate)]);

  const pick = (keys: readonly string[]) => Object.fromEntries(keys.map((key) => [key, values[key]]));
  const after = (values.after ?? []) as string[];
  return { name, props: pick(Object.keys(rolloutStackProps.shape)), after, variables, sections: pick(used), locate };
}

function buildStack(app: App, folder: string, { name, props, variables, sections, locate }: StackEntry): RolloutStack {
  if (isReservedId(name)) refuse(locate([]), `${name}: ${RESERVED_ID_PROBLEM}`);
  if (app.node.tryFindChild(name)) refuse(locate([]), `the app has a stack "${name}" already. Rename one of them.`);
  let stack: RolloutStack;
  try {
    stack = new RolloutStack(app, name, props);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.problems.map((problem) => relocate(problem, name, [], locate)));
  }
  stack.node.addMetadata(SOURCE, locate([]));
  setProjectFolder(stack, folder);
  declareVariables(stack, variables);
  buildSections(stack, sections, locate);
  return stack;
}

function orderStack({ name, after, locate }: StackEntry, stacks: ReadonlyMap<string, RolloutStack>): void {
  const stack = stacks.get(name) as RolloutStack;
  const problems = after.flatMap((other, index) => {
    const fail = (message: string) => [problemAt(locate, ['after', index], message)];
    const earlier = stacks.get(other);
    if (!earlier) return fail(`there is no stack "${other}". ${suggest(other, [...stacks.keys()])}`);
    if (earlier === stack || earlier.dependsOn(stack)) return fail(`${other} itself comes after ${name}.`);
    stack.addDependency(earlier);
    return [];
  });
  throwIfAny(problems);
}
