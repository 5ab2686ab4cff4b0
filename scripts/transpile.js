// Jest's transform. Tests are not type-checked, so esbuild is enough.
const { transformSync } = require('esbuild');

exports.process = (source, sourcefile) =>
  transformSync(source, {
    sourcefile,
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcemap: true,
    supported: { 'dynamic-import': false },
  });
