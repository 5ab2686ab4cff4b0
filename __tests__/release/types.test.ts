// The props interfaces against their schemas, and the declaration files that the package ships.
import { join } from 'node:path';
import ts from 'typescript';
import { apiReport } from '../../scripts/api-report';
import { compile, isOurs, publicExports, ROOT } from '../../scripts/compiler';
import { declarations } from '../../scripts/declarations';
import { commentOf } from '../../scripts/descriptions';

const WRONG = join(ROOT, 'lib/wrong.ts');
const RELEASED_USE = join(ROOT, 'lib/released-use.ts');
const program = compile({
  [WRONG]: `
    import { z } from 'zod';
    export interface WrongProps {
      /** Default: none. */ extra?: string;
      /** Default: none. */ optional?: string;
      /** A list. */ nested: { size: number }[];
    }
    export const wrongProps = z.object({
      missing: z.string(),
      optional: z.string(),
      nested: z.array(z.object({ size: z.string() })),
    });`,
  [RELEASED_USE]: `
    import type { RolloutSettings, WorkloadProps, ManifestsProps } from 'cdktf-evenkeel';
    import type { EksClusterProps } from 'cdktf-evenkeel/eks';
    declare const workload: Required<WorkloadProps>, manifests: ManifestsProps, eks: Required<EksClusterProps>;
    workload.image = 'x';
    workload.rollout.drainSeconds = 9;
    workload.rollout.alsoRestartOn?.push('Secret/db');
    workload.healthCheck.http!.headers!.Host = 'x';
    manifests.paths.push('x');
    eks.cutover.allow?.downtime?.push('a/b');
    export const settings: RolloutSettings[] = [workload.rollout, { follow: ['Secret/db'] as const }];`,
});
const checker = program.getTypeChecker();
const exported = publicExports(program);
const declared = (symbol) => checker.getDeclaredTypeOfSymbol(symbol);
const propOf = (type, name) => checker.getTypeOfSymbol(type.getProperty(name));

/** Every export of lib/, by name. */
const library = new Map(
  program
    .getSourceFiles()
    .filter(isOurs)
    .flatMap((file) => checker.getExportsOfModule(checker.getSymbolAtLocation(file)))
    .map((symbol) => [symbol.name, symbol]),
);

/** The props type of every construct, so that a new construct is checked with no change here. */
const PROPS = exported
  .filter(({ name, symbol }) => symbol.flags & ts.SymbolFlags.Class && library.has(`${name}Props`))
  .filter(({ isValue }) => isValue)
  .map(({ name }) => `${name}Props`);

/** The schema of `WorkloadProps` is `workloadProps`, and so on for all but these. */
const SCHEMAS = { BlueGreenWorkersProps: 'poolProps', KarpenterWorkersProps: 'karpenterPoolProps' };
/** These hold constructs, which evenkeel.yaml cannot give, so the shared schemas leave them out. */
const TYPESCRIPT_ONLY = /^\w+\.(provider|dependsOn)\b|^\w+WorkersProps\.cluster$/;

/** Flattens a type into one entry for each prop at any depth, and for each kind of value that it takes. */
function entriesOf(type, path) {
  if (type.isUnion())
    return type.types.filter(({ flags }) => !(flags & ts.TypeFlags.Undefined)).flatMap((one) => entriesOf(one, path));
  if (checker.isArrayType(type)) return entriesOf(type.getNumberIndexType(), `${path}[]`);
  const isNamed = type.isClass() || (type.isClassOrInterface() && !type.symbol.declarations.some(isOurs));
  if (isNamed || !(type.flags & ts.TypeFlags.StructuredType))
    return [{ path, line: `${path}: ${checker.typeToString(type)}` }];
  const values = type.getStringIndexType();
  return [
    ...(values ? entriesOf(values, `${path}.*`) : []),
    ...type.getProperties().flatMap((prop) => {
      const place = `${path}.${prop.name}`;
      const line = `${place} is ${prop.flags & ts.SymbolFlags.Optional ? 'optional' : 'required'}`;
      return [{ path: place, line, prop }, ...entriesOf(checker.getTypeOfSymbol(prop), place)];
    }),
  ];
}

const interfaceOf = (name) => {
  const symbol = library.get(name);
  return entriesOf(declared(symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol), name);
};

function differences(name) {
  const schema = checker.getTypeOfSymbol(library.get(SCHEMAS[name] ?? name[0].toLowerCase() + name.slice(1)));
  const linesOf = (entries) => entries.filter(({ path }) => !TYPESCRIPT_ONLY.test(path)).map(({ line }) => line);
  const [written, accepted] = [interfaceOf(name), entriesOf(propOf(propOf(schema, '_zod'), 'input'), name)].map(
    linesOf,
  );
  return [
    ...written.filter((line) => !accepted.includes(line)).map((line) => `interface only: ${line}`),
    ...accepted.filter((line) => !written.includes(line)).map((line) => `schema only: ${line}`),
  ];
}

/** The keys of a `Record` have no declaration, and so nowhere to put a comment. */
const uncommented = (name) =>
  interfaceOf(name)
    .filter(({ prop }) => prop?.declarations?.length && !commentOf(prop, checker))
    .map(({ path }) => path);

describe.each([...PROPS, 'EndpointOptions'])('%s', (name) => {
  test('takes exactly what its schema does', () => expect(differences(name)).toEqual([]));
  test('has a comment on every prop', () => expect(uncommented(name)).toEqual([]));
});

test('every construct that can be made has its props checked', () => {
  const constructs = exported.filter(
    ({ symbol, isValue }) => isValue && symbol.flags & ts.SymbolFlags.Class && declared(symbol).getProperty('node'),
  );
  expect(PROPS).toEqual(constructs.map(({ name }) => `${name}Props`));
  expect(PROPS).toContain('LinodeClusterProps');
});

test('an interface that strays from its schema, or lacks a comment, is caught', () => {
  expect(differences('WrongProps')).toEqual([
    'interface only: WrongProps.extra is optional',
    'interface only: WrongProps.extra: string',
    'interface only: WrongProps.optional is optional',
    'interface only: WrongProps.nested[].size: number',
    'schema only: WrongProps.missing is required',
    'schema only: WrongProps.missing: string',
    'schema only: WrongProps.optional is required',
    'schema only: WrongProps.nested[].size: string',
  ]);
  expect(uncommented('WrongProps')).toEqual(['WrongProps.nested[].size']);
});

const messagesOf = (diagnostics) =>
  diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'));

test('props can still be changed in place', () => {
  expect(messagesOf(program.getSemanticDiagnostics(program.getSourceFile(RELEASED_USE)))).toEqual([]);
});

describe('the published declarations', () => {
  const files: Record<string, string> = declarations(program);

  test('import no package but cdktf and constructs', () => {
    const packages = (texts) =>
      new Set(
        Object.values(texts)
          .join('')
          .match(/(?<=(from |import\()['"])[^.'"][^'"]*/g),
      );
    expect(packages(files)).toEqual(new Set(['cdktf', 'constructs']));
    expect(packages(declarations(program, [WRONG]))).toEqual(new Set(['zod']));
  });

  test("declare no function or constant of the library's insides", () => {
    const values = Object.values(files)
      .join('')
      .match(/(?<=declare (function|const) )\w+/g);
    // The type of skipDefaults is made from this list.
    expect(values.filter((value) => !exported.some(({ name }) => name === value))).toEqual(['DEFAULT_NAMES']);
  });

  test('compile by themselves, and keep the members that were released', () => {
    // In a folder of their own, so that no file of an earlier build can stand in for a missing one.
    const texts = Object.fromEntries(Object.entries(files).map(([file, text]) => [join(ROOT, 'lib', file), text]));
    const published = compile(texts, { skipLibCheck: false });
    const problems = Object.keys(texts).flatMap((file) =>
      published.getSemanticDiagnostics(published.getSourceFile(file)),
    );
    expect(messagesOf(problems)).toEqual([]);
    expect(files['dist/cdk/rollout-stack.d.ts']).toMatch(/addSource\(.*sourcesCalled\(.*sourceIds\(/s);
  });
});

test('a member that is marked @internal is in neither the declarations nor the API report', () => {
  const file = join(ROOT, 'lib/util/errors.ts');
  const members = 'extends Error {\n/** @internal */\nhiddenMember = 1;\nshownMember = 2;';
  const marked = compile({ [file]: ts.sys.readFile(file).replace('extends Error {', members) });
  for (const text of [apiReport(marked), declarations(marked, [file])['dist/util/errors.d.ts']]) {
    expect(text).toContain('shownMember');
    expect(text).not.toContain('hiddenMember');
  }
});
