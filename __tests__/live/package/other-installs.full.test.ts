import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { run, write } from '../../lab/process';
import { terraform } from '../../lab/terraform';
import { consumerFolder, useCli, useLibrary } from './consumer';

test.each(['git', 'cdktn'])('installed with %s, the library and the CLI work', async (name) => {
  const [commonJs, esModule] = await useLibrary(name);
  expect(commonJs).toContain('checksum/configmap.site');
  expect(esModule).toBe(commonJs);
  expect(await useCli(name)).toMatchObject([{ workloads: [{ name: 'web', restartsOn: ['ConfigMap/site'] }] }]);
});

test('moving a deployed project from cdktf to cdktn gives an empty plan', async () => {
  const space = await namespace('cdktn');
  const cwd = join(consumerFolder('cdktn'), 'moved');
  const shop = {
    namespace: space.name,
    configs: { site: { values: { A: 1 } } },
    workloads: { web: { image: 'lab.test/web:1', envFrom: ['site'] } },
  };
  write(join(cwd, 'evenkeel.yaml'), { version: 1, stacks: { shop } });
  const synth = (name) => run([join(consumerFolder(name), 'node_modules/.bin/evenkeel'), 'synth'], { cwd });
  const tf = terraform(join(cwd, 'cdktf.out/stacks/shop'));
  await synth('packed');
  await tf.init();
  await tf.apply();

  await synth('cdktn');
  expect(JSON.parse(readFileSync(join(tf.folder, 'cdk.tf.json'), 'utf8'))['//'].metadata.version).toBe('0.24.0');
  expect(await tf.changes()).toEqual([]);
});
