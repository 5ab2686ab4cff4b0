// `node -r cdktf-evenkeel/register main.ts` runs a TypeScript app through esbuild, with no type check.
import { transformSync } from 'esbuild';
import { readFileSync } from 'node:fs';
import { trackCallSites, withLine } from './cdk/call-sites';
import { describeError, InputError } from './util/errors';

interface CompilingModule extends NodeJS.Module {
  _compile(code: string, file: string): void;
}

process.setSourceMapsEnabled(true);
trackCallSites();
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
  console.error(describeError(error instanceof InputError ? new InputError(error.problems.map(withLine)) : error));
  process.exit(1);
});
