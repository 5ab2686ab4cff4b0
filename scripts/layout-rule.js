// The ESLint rule that holds the layout of lib/, which docs/architecture.md explains.
const { existsSync, readFileSync } = require('node:fs');
const path = require('node:path');

const LIB = path.join(__dirname, '..', 'lib');

const DATA = ['util', 'terraform', 'kubernetes', 'contracts'];
const PURE = [...DATA, 'formats', 'passes'];
const SYNTH = [...PURE, 'cdk', 'constructs'];
const CDKTF = /^(cdktf|constructs|@cdktf\/provider-\w+)(\/|$)|\/\.gen\//;
const CLIENTS = /^(@kubernetes|@aws-sdk|dockerode|(node:)?(https?|http2|net|tls))(\/|$)/;

/** For each folder, the other folders that it may import, and the packages that it may not. */
const FOLDERS = {
  ...Object.fromEntries(PURE.map((name, index) => [name, { uses: PURE.slice(0, index), avoids: [CDKTF, CLIENTS] }])),
  cdk: { uses: PURE, avoids: [CLIENTS] },
  constructs: { uses: [...PURE, 'cdk'], avoids: [CLIENTS] },
  application: { uses: SYNTH, avoids: [CLIENTS] },
  mirror: { uses: [...PURE, 'cdk'], avoids: [CDKTF, CLIENTS] },
  runtime: { uses: PURE, avoids: [CDKTF] },
  steps: { uses: [...PURE, 'runtime'], avoids: [CDKTF] },
  review: { uses: PURE, avoids: [CDKTF, CLIENTS] },
  status: { uses: [...PURE, 'runtime'], avoids: [CDKTF] },
  pins: { uses: [...PURE, 'runtime'], avoids: [CDKTF] },
  cli: { uses: [...SYNTH, 'application', 'mirror', 'runtime', 'review', 'status', 'pins', '.'], avoids: [] },
  // The package's entry points.
  '.': { uses: [...SYNTH, 'application'], avoids: [CLIENTS] },
};

function folderOf(file) {
  const [first, ...rest] = path.relative(LIB, file).split(path.sep);
  return rest.length > 0 ? first : '.';
}

/** What a file imports in any way, even for a type or on first use. `file` is set for the files of lib/. */
function importsOf(from, text) {
  return [...text.matchAll(/\b(?:from |import[ (]|require\()'([^']+)'/g)].map(({ 1: name, index: pos }) => {
    const base = path.resolve(path.dirname(from), name.replace(/\.js$/, ''));
    const candidates = name.startsWith('.') && base.startsWith(LIB) ? [`${base}.ts`, path.join(base, 'index.ts')] : [];
    return { name, pos, file: candidates.find(existsSync) };
  });
}

const onDisk = new Map();

/** A chain of imports that leads from one file to another, if there is one. */
function chain(from, to, seen) {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  if (!onDisk.has(from)) onDisk.set(from, importsOf(from, readFileSync(from, 'utf8')));
  for (const { file } of onDisk.get(from)) {
    const rest = file && chain(file, to, seen);
    if (rest) return [from, ...rest];
  }
  return undefined;
}

function problemWith(from, { name, file }, seen) {
  const own = folderOf(from);
  if (!FOLDERS[own]) return `${own}/ is not in the layout. Add it to scripts/layout-rule.js.`;
  if (!file) return FOLDERS[own].avoids.some((pattern) => pattern.test(name)) && `${own}/ may not load ${name}.`;
  const other = folderOf(file);
  if (other !== own && !FOLDERS[own].uses.includes(other)) return `${own}/ may not import from ${other}/.`;
  const cycle = chain(file, from, seen);
  return cycle && `This import closes a cycle: ${cycle.map((link) => path.relative(LIB, link)).join(' > ')}.`;
}

module.exports = {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const seen = new Set();
      for (const imported of importsOf(filename, sourceCode.text)) {
        const message = problemWith(filename, imported, seen);
        if (message) report({ loc: sourceCode.getLocFromIndex(imported.pos), message });
      }
    },
  }),
};
