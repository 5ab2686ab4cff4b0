// The library as the TypeScript compiler sees it from a project that imports it by name.
const path = require('node:path');
const ts = require('typescript');
const manifest = require('../package.json');

const ROOT = path.join(__dirname, '..');
const FOREIGN = /\/(node_modules|\.gen)\//;

/** The source file of each name that can be imported. */
const ENTRY_POINTS = Object.fromEntries(
  Object.entries(manifest.exports)
    .filter(([, file]) => file.endsWith('/index.js'))
    .map(([name, file]) => [
      path.posix.join(manifest.name, name),
      path.join(ROOT, file.replace('dist', 'lib').replace(/js$/, 'ts')),
    ]),
);

/** A program of the entry points and of `texts`, which are by absolute path and need not be on disk. */
function compile(texts = {}, settings = {}) {
  const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    stripInternal: true,
    lib: ['lib.es2023.d.ts'],
    paths: Object.fromEntries(Object.entries(ENTRY_POINTS).map(([name, file]) => [name, [file]])),
    ...settings,
  };
  const host = ts.createCompilerHost(options);
  const parse = host.getSourceFile;
  // Only our own comments are ever read, and those of the providers' bindings are slow to parse.
  host.getSourceFile = (file, given) =>
    parse(file, { ...given, jsDocParsingMode: ts.JSDocParsingMode[FOREIGN.test(file) ? 'ParseNone' : 'ParseAll'] });
  host.readFile = (file) => texts[path.resolve(file)] ?? ts.sys.readFile(file);
  host.fileExists = (file) => path.resolve(file) in texts || ts.sys.fileExists(file);
  host.directoryExists = (folder) => !FOREIGN.test(`${folder}/`) || ts.sys.directoryExists(folder);
  return ts.createProgram([...Object.values(ENTRY_POINTS), ...Object.keys(texts)], options, host);
}

/** Kubernetes' own types count as foreign, so they are named and never spelled out. */
const isOurs = (declaration) =>
  ![FOREIGN, /\/pod-types\.ts$/].some((pattern) => pattern.test(declaration.getSourceFile().fileName));

/** Whether a declaration is marked `@internal`, which keeps it out of the published types and the API report. */
const isInternal = (declaration) => Boolean(declaration) && ts.isInternalDeclaration(declaration);

function exportsOf(program, file) {
  const checker = program.getTypeChecker();
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
    .map((alias) => ({
      name: alias.name,
      symbol: alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias,
      isValue: !alias.declarations.some(ts.isTypeOnlyExportDeclaration),
    }))
    .filter(({ symbol }) => !symbol.declarations.every(isInternal));
}

/** All that the entry points export. */
const publicExports = (program) => Object.values(ENTRY_POINTS).flatMap((file) => exportsOf(program, file));

module.exports = { compile, ENTRY_POINTS, exportsOf, isInternal, isOurs, publicExports, ROOT };
