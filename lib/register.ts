// `node -r cdktf-evenkeel/register main.ts` runs a TypeScript app through esbuild, with no type check.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { describeError } from './util/errors';

interface CompilingModule extends NodeJS.Module {
  _compile(code: string, file: string): void;
}

process.setSourceMapsEnabled(true);
require.extensions['.ts'] = (module, file) => {
  const { code } = transformSync(readFileSync(file, 'utf8'), {
    sourcefile: file,
    loader: 'ts',
    format: 'cjs',
    target: 'node20',
    sourcemap: 'inline',
    supported: { 'dynamic-import': false },
  });
  (module as CompilingModule)._compile(code, file);
};

// Bad input is reported as the CLI reports it, with no stack.
process.on('uncaughtException', (error) => {
  console.error(describeError(error));
  process.exit(1);
});
