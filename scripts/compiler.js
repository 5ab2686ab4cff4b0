// The library as the TypeScript compiler sees it from a project that imports it by name.
const path = require('node:path');
const ts = require('typescript');
const manifest = require('../package.json');

const ROOT = path.join(__dirname, '..');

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
function compile(texts = {}) {
  const { config } = ts.readConfigFile(path.join(ROOT, 'tsconfig.json'), ts.sys.readFile);
  const options = {
    ...ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT).options,
    lib: ['lib.es2023.d.ts'],
    paths: Object.fromEntries(Object.entries(ENTRY_POINTS).map(([name, file]) => [name, [file]])),
  };
  const host = ts.createCompilerHost(options);
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseNone;
  host.readFile = (file) => texts[path.resolve(file)] ?? ts.sys.readFile(file);
  return ts.createProgram([...Object.values(ENTRY_POINTS), ...Object.keys(texts)], options, host);
}

module.exports = { compile, ENTRY_POINTS, ROOT };
