import { underLoad } from '../../lab/load';
import { report, until } from '../../lab/process';
import { site } from './pair';

const pair = (values = {}, props = {}) => ({ charts: { pair: { chart: './pair', values, ...props } } });

test('a value restarts the server of a chart and not its client, and no request fails', async () => {
  const app = await site('chart');
  await app.volume('ReadWriteMany');
  const output = await app.deploy(pair());
  expect(output).toContain('Deployment server restarts on ConfigMap/server-config, Secret/server-env.');
  const [client] = await app.space.pods('app=client');
  await until('the client to be answered', async () => (await app.clientTally(client)).ok);

  for (const [values, served] of [
    [{ workingDir: '/data/two' }, '/data/two hello.txt'],
    [{ workingDir: '/data/two', fileToCreate: 'other.txt' }, '/data/two other.txt'],
  ]) {
    const [before] = await app.space.pods('app=server');
    const load = await underLoad(await app.space.url('server'), () => app.deploy(pair(values)));
    report(`chart, to ${served}: ${load.failed} of ${load.ok + load.failed} failed`);
    expect(load).toMatchObject({ failed: 0, last: served });
    expect(await app.space.pods('app=server')).toEqual([expect.not.stringMatching(before)]);
    expect(await app.space.pods('app=client')).toEqual([client]);
  }

  const tally = await app.clientTally(client);
  report(`chart, its client: ${tally.failed} of ${tally.ok + tally.failed} failed`);
  expect(tally).toMatchObject({ failed: 0, last: '/data/two other.txt' });
  expect(await app.changes()).toEqual([]);
});

test('controls: with stamping off the old folder stays, and with no defaults a restart loses requests', async () => {
  const app = await site('control');
  const rollout = { restartOn: 'none', skipDefaults: 'all' };
  await app.deploy(pair({ claim: '' }, { rollout }));
  const url = await app.space.url('server');

  const values = { claim: '', workingDir: '/data/two' };
  const unstamped = await underLoad(url, () => app.deploy(pair(values, { rollout })));
  expect((await app.space.get('configmap', 'server-config')).data['config.json']).toContain('/data/two');
  expect(unstamped.last).toBe('/data/one hello.txt');

  const plain = await underLoad(url, () => app.deploy(pair({ ...values, image: 'lab.test/web:2' }, { rollout })));
  report(`chart with no defaults, new image: ${plain.failed} of ${plain.ok + plain.failed} failed`);
  expect(plain.failed).toBeGreaterThan(10);
});
