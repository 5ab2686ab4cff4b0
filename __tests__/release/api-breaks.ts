import { readReport } from './api-report';

/** These exported types are only ever handed to users. Every other exported type is one that users write. */
const HANDED_OUT = ['Problem'];

/** Lists each way in which code or a script that was written for the report `before` could fail with `after`. */
export function breaks(before, after) {
  const [was, now] = [before, after].map(readReport);
  const found = [
    ...[...was.declarations.keys()].flatMap((name) => exportBreaks(name, was, now)),
    ...[...was.commands].flatMap(([name, taken]) => commandBreaks(name, taken, now.commands.get(name))),
  ];
  return [...new Set(found)];
}

function exportBreaks(name, was, now) {
  const [old, current] = [was, now].map((report) => report.declarations.get(name));
  const lost = old.modules.filter((module) => !current?.modules.includes(module));
  if (lost.length > 0) return [`${name} is gone from ${lost}`];
  if (old.isValue && !current.isValue) return [`${name} is now only a type`];
  if (old.kind !== current.kind) return [`${name} is no longer a ${old.kind}`];
  const input = { from: was, to: now, given: true, open: [] };
  if (old.kind === 'type' && !HANDED_OUT.includes(name)) return misfits(old.type, current.type, name, input);
  if (old.kind !== 'class') return misfits(current.type, old.type, name, turned(input));

  const lostBases = ancestry(name, was).filter((base) => !ancestry(name, now).includes(base));
  const members = new Map<string, any>(
    ancestry(name, now)
      .reverse()
      .flatMap((one) => [...(now.declarations.get(one)?.members ?? [])]),
  );
  return [
    ...lostBases.map((base) => `${name} no longer extends ${base}`),
    ...misfits([{ members }], [{ members: old.members }], name, turned(input)),
  ];
}

/** Gives a class's name, and then those of its bases. */
function ancestry(name, report) {
  return name ? [name, ...ancestry(report.declarations.get(name)?.base, report)] : [];
}

/** Replaces references and the names of types by what they stand for. Classes keep their names. */
function resolve(type, report) {
  return type.flatMap((form) => {
    if (form.as && !report.places.has(form.as)) throw new Error(`The API report has nothing at ${form.as}.`);
    if (form.as) return [report.places.get(form.as)];
    const declared = report.declarations.get(form.name);
    return declared?.kind === 'type' ? resolve(declared.type, report) : [form];
  });
}

const turned = ({ from, to, given, open }) => ({ from: to, to: from, given: !given, open });

/**
 * Says why a value of type `source`, in the report `context.from`, may not fit `target`, in `context.to`.
 * With `context.given` the user gives the value, so the source is the older type. Otherwise it is the newer one.
 */
function misfits(source, target, place, context) {
  const [sources, targets] = [resolve(source, context.from), resolve(target, context.to)];
  if (targets.some(({ name }) => name === 'unknown' || name === 'any')) return [];
  const closest = (attempts) => attempts.sort((a, b) => a.length - b.length)[0];
  // Each overload that users could call must still be served by one of today's.
  if (targets.length > 0 && targets.every((form) => form.signature)) {
    return targets.flatMap(
      (to) =>
        closest(sources.map((from) => formMisfits(from, to, place, context)).filter(Boolean)) ?? [
          `${place} can no longer be called`,
        ],
    );
  }
  return sources.flatMap(
    (from) =>
      closest(targets.map((to) => formMisfits(from, to, place, context)).filter(Boolean)) ?? [
        `${place} ${context.given ? 'no longer takes' : 'may now be'} ${from.name ?? 'an object'}`,
      ],
  );
}

/** Compares one member of each union. It gives undefined if they are not even of one kind. */
function formMisfits(from, to, place, context) {
  // A type that holds itself is taken to fit where it recurs.
  if (context.open.some(([a, b]) => a === from && b === to)) return [];
  const inner = { ...context, open: [...context.open, [from, to]] };
  if (from.members && to.members) return objectMisfits(from, to, place, inner);
  if (from.signature && to.signature) return callMisfits(from.signature, to.signature, place, inner);
  if (!from.name || !to.name) return undefined;
  const fits = [...ancestry(from.name, context.from), widerThan(from.name)].includes(to.name);
  if (!fits || from.args.length !== to.args.length) return undefined;
  return from.args.flatMap((argument, index) => misfits(argument, to.args[index], `${place}[]`, inner));
}

function widerThan(name) {
  if (name.startsWith('"')) return 'string';
  if (/^-?\d/.test(name)) return 'number';
  return { Array: 'ReadonlyArray', Construct: 'IConstruct' }[name];
}

function objectMisfits(from, to, place, context) {
  const { given } = context;
  const [old, current] = given ? [from, to] : [to, from];
  const gone = [...old.members.keys()].filter((name) => !current.members.has(name) && !(given && current.rest));
  const found = gone.map((name) => `${place}.${name} is gone`);
  for (const [name, { optional, type }] of to.members) {
    const member = from.members.get(name);
    if (!optional && (member ? member.optional : given))
      found.push(`${place}.${name} is now ${given ? 'required' : 'optional'}`);
    const source = member?.type ?? (given ? from.rest : undefined);
    if (source) found.push(...misfits(source, type, `${place}.${name}`, context));
  }
  if (old.rest && !current.rest) found.push(`${place} no longer has keys of any name`);
  if (to.rest) {
    const others = [...from.members].filter(([name]) => !to.members.has(name)).flatMap(([, { type }]) => type);
    found.push(...misfits([...others, ...(from.rest ?? [])], to.rest, `${place}.*`, context));
  }
  return found;
}

/** Arguments travel the other way from the function itself. Their names do not matter. */
function callMisfits(from, to, place, context) {
  const found = to.parameters.slice(from.parameters.length).map(({ name }) => `${place}(${name}) is gone`);
  for (const [index, { name, optional, type }] of from.parameters.entries()) {
    const passed = to.parameters[index];
    if (!optional && (!passed || passed.optional)) found.push(`${place}(${name}) is now required`);
    if (passed) found.push(...misfits(passed.type, type, `${place}(${name})`, turned(context)));
  }
  return to.result[0]?.name === 'void' ? found : [...found, ...misfits(from.result, to.result, `${place}()`, context)];
}

function commandBreaks(command, old, current) {
  if (!current) return [`${command} is gone`];
  const [was, now] = [old, current].map(byName);
  const added = [...now].filter(([name, { required }]) => required && !was.get(name)?.required);
  return [
    ...added.map(([name]) => `${command} ${name} is now required`),
    ...[...was].flatMap(([name, one]) =>
      argumentBreaks(one, now.get(name)).map((fault) => `${command} ${name} ${fault}`),
    ),
  ];
}

/** A flag goes by each of its spellings, and any other argument by its position. */
function byName(taken) {
  const positional = taken
    .filter(({ flags }) => flags.length === 0)
    .map((one, index) => [`argument ${index + 1}`, one]);
  return new Map<string, any>([...positional, ...taken.flatMap((one) => one.flags.map((flag) => [flag, one]))]);
}

function argumentBreaks(was, now) {
  if (!now) return ['is gone'];
  const lost = now.choices && (was.choices ?? ['any value']).filter((choice) => !now.choices.includes(choice));
  return [
    was.takesValue && !now.takesValue && 'no longer takes a value',
    now.needsValue && !was.needsValue && 'now needs a value',
    was.takesMany && !now.takesMany && 'no longer takes several values',
    was.default !== undefined && was.default !== now.default && `no longer defaults to ${was.default}`,
    lost?.length && `no longer takes ${lost.join(', ')}`,
  ].filter(Boolean);
}
