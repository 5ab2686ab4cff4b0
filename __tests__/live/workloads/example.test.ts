import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { cdktf, ROOT } from '../../lab/example';
import { fetchBytes } from '../../lab/load';
import { sharedCluster } from '../../lab/cluster';
import { run, scratch, until } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';
import { KUBECONFIG, kubectl, kubectlJson } from '../../lab/control-plane';
import { addressOf } from '../../lab/network';

const env = { KUBE_CONFIG_PATH: KUBECONFIG, TF_VAR_image: 'lab.test/web:1' };

/** The examples, where their state will not land in the checkout. */
async function checkout() {
  await sharedCluster();
  const folder = scratch('example');
  for (const name of ['stacks', 'cdktf.json', 'package.json'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  for (const name of ['dist', 'node_modules']) symlinkSync(join(ROOT, name), join(folder, name));
  return folder;
}

async function page() {
  const { spec } = await kubectlJson(['get', 'service', 'web']);
  return String(await until('the page', () => fetchBytes(`http://${addressOf(11)}:${spec.ports[0].nodePort}/`)));
}

test('stacks/web deploys with cdktf deploy', async () => {
  const cwd = await checkout();
  expect(await cdktf('deploy', ['web'], { cwd, env })).toContain('Deployment web has rolled out');
  expect(await page()).toContain('Hello from evenkeel');
  await cdktf('destroy', ['web', '--skip-synth'], { cwd, env });
  expect(await kubectl(['get', 'deployments', '-o', 'name'])).toBe('');
});

test('stacks/web deploys with OpenTofu', async () => {
  const cwd = await checkout();
  await run([EVENKEEL, 'synth'], { cwd });
  const tofu = terraform(join(cwd, 'cdktf.out/stacks/web'), { program: 'tofu', env });
  await tofu.init();
  expect(await tofu.apply()).toContain('Deployment web has rolled out');
  expect(await page()).toContain('Hello from evenkeel');
  expect(await tofu.changes()).toEqual([]);
  await tofu.destroy();
});
