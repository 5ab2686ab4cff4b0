// Mirrors lib/ into dist/, and bundles each lib/steps/NAME.ts into dist/bundles/NAME.cjs.
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const esbuild = require('esbuild');

const common = { platform: 'node', format: 'cjs', target: 'node20', supported: { 'dynamic-import': false } };
const bundled = {
  ...common,
  logLevel: 'error',
  bundle: true,
  minify: true,
  keepNames: true,
  external: ['*.node', 'cpu-features'],
};
const KUBE_CONFIG = 'runtime/kube/kube-config';

const files = fs
  .readdirSync('lib', { recursive: true })
  .map((file) => file.replaceAll(path.sep, '/'))
  .filter((file) => fs.statSync(`lib/${file}`).isFile());
const isSource = (file) => file.endsWith('.ts') && !file.includes('/templates/');

fs.rmSync('dist', { recursive: true, force: true });
esbuild.buildSync({
  ...common,
  entryPoints: files.filter(isSource).map((file) => `lib/${file}`),
  outbase: 'lib',
  outdir: 'dist',
});
for (const file of files.filter((file) => !isSource(file))) fs.cpSync(`lib/${file}`, `dist/${file}`);

esbuild.buildSync({ ...bundled, entryPoints: [`lib/${KUBE_CONFIG}.ts`], outfile: `dist/${KUBE_CONFIG}.js` });
esbuild.buildSync({
  ...bundled,
  entryPoints: files
    .filter((file) => file.startsWith('steps/'))
    .map((file) => ({ in: `lib/${file}`, out: path.basename(file, '.ts') })),
  // Inlines the copy just built, which spares bundling the Kubernetes client once a step.
  alias: { '@kubernetes/client-node/dist/config.js': `./dist/${KUBE_CONFIG}.js` },
  outdir: 'dist/bundles',
  outExtension: { '.js': '.cjs' },
});

if (process.argv.includes('--types')) {
  const options = ['--emitDeclarationOnly', '--noCheck', '--incremental', 'false', '--tsBuildInfoFile', 'null'];
  execFileSync(process.execPath, [require.resolve('typescript/bin/tsc'), ...options], { stdio: 'inherit' });
}
