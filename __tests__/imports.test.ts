// The linter sees one file at a time. This follows imports through the folders that it has no rule for.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { ROOT } from './support/cli';

const CDKTF = /^(cdktf|constructs|@cdktf\/provider-\w+)(\/|$)/;
const CLIENTS = /^(@kubernetes\/|@aws-sdk\/|dockerode$|node:(https?|http2|tls)$)/;

const sources = readdirSync(join(ROOT, 'lib'), { recursive: true, encoding: 'utf8' })
  .map((file) => `lib/${file.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.ts') && !file.includes('/templates/'));
const { inputs } = buildSync({
  stdin: { contents: sources.map((file) => `import './${file}';`).join(''), resolveDir: ROOT },
  absWorkingDir: ROOT,
  bundle: true,
  packages: 'external',
  platform: 'node',
  metafile: true,
  write: false,
  logLevel: 'error',
}).metafile;

/** The packages matching `pattern` that a folder loads, each with the file that loads it. */
function loadedBy(folder, pattern) {
  const reached = new Set(sources.filter((file) => file.startsWith(`lib/${folder}/`)));
  expect(reached.size).toBeGreaterThan(0);
  const found = [];
  for (const file of reached) {
    for (const { path, external } of inputs[file].imports) {
      if (!external) reached.add(path);
      else if (pattern.test(path)) found.push(`${file}: ${path}`);
    }
  }
  return found;
}

test.each(['core', 'passes', 'review', 'steps'])('%s/ loads no cdktf, even indirectly', (folder) => {
  expect(loadedBy(folder, CDKTF)).toEqual([]);
});

test.each(['core', 'passes', 'review', 'workloads', 'docker', 'eks', 'linode'])(
  '%s/ loads no client, even indirectly',
  (folder) => {
    expect(loadedBy(folder, CLIENTS)).toEqual([]);
  },
);

test('what a folder loads only through another is found', () => {
  expect(loadedBy('status', CLIENTS)).toContainEqual(expect.stringMatching(/^lib\/steps\/.*: @aws-sdk/));
  expect(loadedBy('docker', CDKTF)).toContain('lib/workloads/rollout-stack.ts: cdktf');
});
