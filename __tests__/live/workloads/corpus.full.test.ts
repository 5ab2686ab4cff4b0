// EVENKEEL_CORPUS names a folder of other projects' YAML: see docs/testing.md.
import { App, Testing } from 'cdktf';
import { Manifests, RolloutStack } from 'cdktf-evenkeel';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { report, scratch, write } from '../../lab/process';
import { terraform } from '../../lab/terraform';

const corpus = process.env.EVENKEEL_CORPUS;
if (!corpus) throw new Error('Set EVENKEEL_CORPUS to a folder of real Kubernetes YAML: see docs/testing.md.');
const files = readdirSync(corpus, { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.ya?ml$/.test(file))
  .map((file) => join(corpus, file));

test('every file passes terraform validate, or is refused with its file and line', async () => {
  // Each file's output is a child module, so that the provider starts only once.
  const root = scratch('corpus');
  const modules = {};
  const refused = [];
  for (const [index, file] of files.entries()) {
    try {
      const stack = new RolloutStack(new App({ outdir: join(root, 'out') }), 'main');
      new Manifests(stack, 'k8s', { paths: [file] });
      const { provider, ...configuration } = JSON.parse(Testing.synth(stack, true));
      // A child module inherits no provider that has an alias.
      const own = provider.kubectl && { provider: { kubectl: provider.kubectl } };
      write(join(root, `m${index}`, 'main.tf.json'), { ...configuration, ...own });
      modules[`m${index}`] = { source: `./m${index}` };
    } catch (error) {
      refused.push(error.message);
    }
  }
  write(join(root, 'main.tf.json'), { module: modules });
  await terraform(root).init();
  expect(await terraform(root).run(['validate', '-no-color'])).toContain('Success');

  report(
    `corpus: ${Object.keys(modules).length} files validate; ${refused.length} are refused:\n${refused.join('\n')}`,
  );
  expect(Object.keys(modules).length).toBeGreaterThan(refused.length * 5);
  for (const message of refused) expect(message).toMatch(/^\S+\.ya?ml:\d+: /);
});
