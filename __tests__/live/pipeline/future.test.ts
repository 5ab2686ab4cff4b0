import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { applyUnderLoad } from '../../lab/measure';
import { LAB_TOOLS, scratch, shell } from '../../lab/process';
import { terraform } from '../../lab/terraform';
import { codeBlock } from '../../support/docs';
import { shopProject } from './project';

async function deployed() {
  const shop = await shopProject();
  const tf = terraform(shop.folder);
  await shop.cli('synth');
  await tf.init();
  await tf.apply();
  return { ...shop, tf };
}

test('the Kubernetes provider 3 takes over with an empty plan, and rolls with no failed request', async () => {
  const { space, tf, edit, cli } = await deployed();
  await tf.run(['init', '-upgrade', `-plugin-dir=${LAB_TOOLS}/more-providers/plugins`]);
  expect(readFileSync(join(tf.folder, '.terraform.lock.hcl'), 'utf8')).toContain('"3.1.0"');
  expect(await tf.changes()).toEqual([]);

  edit({ greeting: 'bonjour' });
  await cli('synth');
  expect(await applyUnderLoad('ConfigMap edit, provider 3.1.0', { space, tf })).toMatchObject({
    errors: [],
    last: 'bonjour',
  });
});

test('leaving evenkeel as the manual says restarts nothing', async () => {
  const { space, root } = await deployed();
  const pods = await space.pods();
  const moved = scratch('left');
  cpSync(root, moved, { recursive: true, verbatimSymlinks: true });
  rmSync(root, { recursive: true });

  const tf = terraform(join(moved, 'infra'));
  await shell(codeBlock('docs/pipelines.md', 'Leaving evenkeel', 0), { cwd: moved });
  expect(await tf.changes()).toEqual([]);

  await shell(codeBlock('docs/pipelines.md', 'Leaving evenkeel', 1), { cwd: moved });
  expect(await tf.changes()).toEqual([
    'update kubernetes_deployment_v1.web',
    'delete terraform_data.gate_deployment_v1_web',
    'delete terraform_data.gate_deployment_v1_web_done',
    'delete terraform_data.old_pods_1',
  ]);
  await tf.apply();
  expect(await space.pods()).toEqual(pods);
});
