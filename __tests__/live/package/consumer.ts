import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_TOOLS, run, write } from '../../lab/process';
import { codeBlock } from '../../support/docs';

const TSC = require.resolve('typescript/bin/tsc');

export const consumerFolder = (name) => join(LAB_TOOLS, 'consumers', name);

/** Compiles the README's TypeScript app as CommonJS and as an ES module, with types checked, and runs both. */
export async function useLibrary(name) {
  const cwd = consumerFolder(name);
  const subpaths = `import { DockerFleet } from 'cdktf-evenkeel/docker';
    // @ts-expect-error: the types are real, so a fleet needs its props.
    export const misuse = () => new DockerFleet();`;
  for (const file of ['app.cts', 'app.mts'])
    write(join(cwd, file), `${subpaths}\n${codeBlock('README.md', 'In TypeScript')}`);
  await run(
    ['node', TSC, '--strict', '--skipLibCheck', '--module', 'node16', '--types', 'node', 'app.cts', 'app.mts'],
    { cwd },
  );

  const outputs = [];
  for (const file of ['app.cjs', 'app.mjs']) {
    await run(['node', file], { cwd, env: { CDKTF_OUTDIR: `out-${file}` } });
    outputs.push(readFileSync(join(cwd, `out-${file}/stacks/shop/cdk.tf.json`), 'utf8'));
  }
  return outputs;
}

export async function useCli(name) {
  const cwd = consumerFolder(name);
  await run(['node_modules/.bin/evenkeel', 'init', '--dir', 'site'], { cwd });
  return JSON.parse(await run(['node_modules/.bin/evenkeel', 'synth', 'site', '--json'], { cwd })).stacks;
}
