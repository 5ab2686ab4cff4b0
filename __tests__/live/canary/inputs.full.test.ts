import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { run, scratch, until, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL, terraform } from '../../lab/terraform';

/** A ConfigMap, and a Deployment that mounts its key A and crashes if that is "crash". */
function objects({ A, B = '1', env = undefined }: any) {
  const labels = { app: 'web' };
  const container = {
    name: 'main',
    image: 'lab.test/web:1',
    command: ['sh', '-c', 'grep -qv crash /site/A || exit 3; trap exit TERM; sleep 9999 & wait'],
    readinessProbe: { exec: { command: ['grep', '-qv', 'crash', '/site/A'] }, periodSeconds: 1 },
    volumeMounts: [{ name: 'site', mountPath: '/site/A', subPath: 'A' }],
    env,
  };
  const template = {
    metadata: { labels },
    spec: { containers: [container], volumes: [{ name: 'site', configMap: { name: 'site' } }] },
  };
  const spec = { revisionHistoryLimit: 1, selector: { matchLabels: labels }, template };
  return [
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'site' }, data: { A, B } },
    { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' }, spec },
  ];
}

test.concurrent.each([
  ['manifests', { manifests: ['app/templates'] }],
  ['a chart', { charts: { app: { chart: './app', timeoutSeconds: 25 } } }],
])('the config of %s is versioned, goes back after a failure, and leaves no copy behind', async (_, input) => {
  const [space, root] = [await namespace('inputs'), scratch('inputs')];
  const tf = terraform(join(root, 'cdktf.out', 'stacks', 'main'), { env: withoutChecksums() });
  const rollout = { versionConfig: true, gatePatienceSeconds: 2 };
  write(join(root, 'evenkeel.yaml'), { version: 1, stacks: { main: { namespace: space.name, rollout, ...input } } });
  write(join(root, 'app/Chart.yaml'), { apiVersion: 'v2', name: 'app', version: '1.0.0' });
  const deploy = async (values) => {
    for (const object of objects(values))
      write(join(root, `app/templates/${object.kind}.yaml`), JSON.stringify(object, null, 1));
    await run(['node', EVENKEEL, 'synth'], { cwd: root });
    await tf.init();
    return tf.tryApply();
  };
  const inPod = async () =>
    space.kubectl(['exec', ...(await space.pods()), '--', 'sh', '-c', 'cat /site/A; printf %s "$OLD"']);
  const copies = async () =>
    (await space.get('configmaps', '-l', 'evenkeel/copy-of')).items.map(({ data }) => data.A).sort();

  const env = [{ name: 'OLD', value: '+old' }];
  expect(await deploy({ A: 'one', env })).toMatchObject({ code: 0 });
  const pods = await space.pods();
  expect(await deploy({ A: 'one', B: 'unread', env })).toMatchObject({ code: 0 });
  expect(await deploy({ A: 'crash' })).toMatchObject({ code: 1 });
  expect([await space.pods(), await inPod()]).toEqual([pods, 'one+old']);

  // The mended release must not keep what the undo put back.
  expect(await deploy({ A: 'two' })).toMatchObject({ code: 0 });
  expect(await inPod()).toBe('two');
  expect(await deploy({ A: 'three' })).toMatchObject({ code: 0 });
  await until('old copies to go', async () => String(await copies()) === 'three,two', 30);
  expect(await tf.changes()).toEqual([]);

  await tf.destroy();
  await until('every copy to go', async () => (await copies()).length === 0, 30);
});
