import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KubernetesProvider } from '@cdktf/provider-kubernetes/lib/provider';
import { App } from 'cdktf';
import { Config, RolloutStack, Workload } from 'cdktf-evenkeel';
import { LinodeCluster } from 'cdktf-evenkeel/linode';
import { Construct } from 'constructs';
import { folderWith, synthStack } from '../support/stack';

test("the provider is added if it is missing, and the bindings' exact version becomes a range", () => {
  const added = synthStack((stack) => new Config(stack, 'site'));
  const own = synthStack((stack) => [
    new Config(stack, 'site'),
    new KubernetesProvider(stack, 'k8s', { configPath: 'p' }),
  ]);
  expect([added.provider, own.provider]).toEqual([{ kubernetes: [{}] }, { kubernetes: [{ config_path: 'p' }] }]);
  for (const { terraform } of [added, own])
    expect(terraform.required_providers.kubernetes.version).toBe('>= 2.38.0, < 4.0.0');
});

test("notes reach cdktf's manifest, and one stack reads another's state where it is", () => {
  const folder = folderWith();
  const app = new App({ outdir: join(folder, 'out'), context: { 'evenkeel/projectFolder': folder } });
  const site = new Config(new RolloutStack(app, 'a', { backend: { s3: { bucket: 'b', key: 'a' } } }), 'site');
  const env = { ID: site.resource.getStringAttribute('id') };
  new Workload(new RolloutStack(app, 'b'), 'web', { image: 'web:1', env, rollout: { canRunTwice: false } });
  app.synth();

  const read = (path) => JSON.parse(readFileSync(join(folder, 'out', path), 'utf8'));
  expect(read('manifest.json').stacks.b.annotations).toContainEqual({
    constructPath: 'b/web',
    level: '@cdktf/warn',
    message: expect.stringContaining('Recreate'),
  });
  const { terraform, data } = read('stacks/b/cdk.tf.json');
  expect(terraform.backend.local.path).toBe('../../../terraform.b.tfstate');
  expect(data.terraform_remote_state['cross-stack-reference-input-a']).toMatchObject({
    backend: 's3',
    config: { bucket: 'b', key: 'a' },
  });
});

test('HCL output is refused, since it would skip the passes', () => {
  const app = new App({ outdir: folderWith(), hclOutput: true });
  new RolloutStack(app, 'main');
  expect(() => app.synth()).toThrow('without --hcl');
});

test('two resources with one address are refused', () => {
  const twins = (stack) => [new Config(stack, 'a_b', { name: 'x' }), new Config(new Construct(stack, 'a'), 'b')];
  expect(() => synthStack(twins)).toThrow('kubernetes_config_map_v1.a_b is also declared by main/a_b');
});

test('an App from another runtime is refused', () => {
  const app = new App({ outdir: folderWith() });
  app.node.setContext('cdktfVersion', '0.24.0');
  expect(() => new RolloutStack(app, 'main')).toThrow('Install one copy');
});

test("the names of a credential plugin's variables keep their case", () => {
  const exec = { apiVersion: 'v1', command: 'aws', env: { AWS_PROFILE: 'prod', 'my.Name': 'x' } };
  const { provider } = synthStack(() => {}, { kubernetes: { exec } });
  expect(provider.kubernetes[0].exec).toEqual([{ api_version: 'v1', command: 'aws', env: exec.env }]);
});

test.each([
  [undefined, {}, ['../../../terraform.main.tfstate', '../../../terraform.main.tfstate.d']],
  [{ path: 'state/prod', workspace_dir: '/srv/states' }, {}, ['../../../state/prod', '/srv/states']],
  [
    undefined,
    { 'cdktf.out/stacks/main/terraform.tfstate.d/a/terraform.tfstate': '' },
    ['../../../terraform.main.tfstate', 'terraform.tfstate.d'],
  ],
  [{ path: 'prod' }, { 'cdktf.out/stacks/main/prod': '' }, ['prod', '../../../terraform.main.tfstate.d']],
])(
  'local state with %j stays out of the output, unless it is there already: %j',
  (local, files, [path, workspace_dir]) => {
    const { terraform } = synthStack((stack) => stack.ensureBackendExists(), { files, backend: local && { local } });
    expect(terraform.backend).toEqual({ local: { path, workspace_dir } });
  },
);

test("a stack takes a Linode cluster's connection, whose empty configPath shuts out KUBE_CONFIG_PATH", () => {
  const app = new App({ outdir: join(folderWith({}), 'out') });
  const { connection } = new LinodeCluster(new RolloutStack(app, 'cluster'), 'main');
  const workloads = new RolloutStack(app, 'workloads', { kubernetes: connection });
  new Config(workloads, 'site');
  app.synth();
  const written = JSON.parse(readFileSync(join(app.outdir, 'stacks/workloads/cdk.tf.json'), 'utf8'));
  expect(written.provider.kubernetes).toEqual([
    expect.objectContaining({ config_path: '', host: expect.stringContaining('terraform_remote_state') }),
  ]);
});
