// EVENKEEL_CORPUS names a folder of other projects' YAML: see docs/testing.md.
import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { App, Testing } from 'cdktf';
import { Manifests, RolloutStack } from 'cdktf-evenkeel';
import { sharedCluster } from '../../lab/cluster';
import { kubectl } from '../../lab/control-plane';
import { report, run, scratch, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';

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
      write(join(root, `m${index}`, 'main.tf.json'), configuration);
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

// The provider takes minutes over Argo CD's definitions, which make a state of 32 MB.
test.each([
  ['microservices-demo', 'release/kubernetes-manifests.yaml'],
  ['argo-cd', 'manifests/ha/namespace-install.yaml'],
  ['argo-cd', 'manifests/install.yaml'],
  ['ingress-nginx', 'deploy/static/provider/cloud/deploy.yaml'],
])(
  '%s %s applies, and its second plan is empty',
  async (name, file) => {
    await sharedCluster();
    const cwd = scratch(name);
    const space = basename(cwd).toLowerCase();
    await kubectl(['create', 'namespace', space]);
    // Their images are absent, so pods would only cost time.
    await kubectl(['create', 'quota', 'no-pods', '--hard=pods=0', '-n', space]);
    await run([EVENKEEL, 'synth', '--no-gates', '--namespace', space, join(corpus, name, file)], { cwd });
    const tf = terraform(join(cwd, 'cdktf.out/stacks/main'));
    await tf.init();
    try {
      report(`${name}: ${/Resources: \d+ added/.exec(await tf.apply())}`);
      expect(await tf.changes()).toEqual([]);
    } finally {
      await tf.destroy();
      await kubectl(['delete', 'namespace', space, '--wait=false']);
    }
  },
  30 * 60_000,
);
