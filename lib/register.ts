// `node -r cdktf-evenkeel/register main.ts` runs a TypeScript app through esbuild, with no type check.
import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';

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
