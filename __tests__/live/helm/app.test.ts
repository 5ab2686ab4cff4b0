import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { cdktf, copyExample } from '../../lab/example';
import { applyUnderLoad } from '../../lab/measure';
import { report, until } from '../../lab/process';
import { site } from './pair';

test('stacks/app: a parameter restarts the server and not its client, and no request fails', async () => {
  const app = await site('app', 'app');
  const volume = await app.volume('ReadWriteOnce');
  copyExample('app', app.root, {
    'namespace: default': `namespace: ${app.space.name}`,
    'busybox:1.37': 'lab.test/web:1',
  });
  expect(await cdktf('deploy', ['app'], { cwd: app.root })).toContain('Deployment files has rolled out');
  const pods = (name) => app.space.pods(`app.kubernetes.io/name=${name}`);
  const [client] = await pods('client');
  await until('the client to be answered', async () => (await app.clientTally(client)).ok);

  for (const [from, to, served] of [
    ['/data/one', '/data/two', '/data/two: hello.txt'],
    ['hello.txt', 'other.txt', '/data/two: hello.txt other.txt'],
  ]) {
    const [before] = await pods('files');
    app.edit('evenkeel.yaml', from, to);
    await app.synth();
    const load = await applyUnderLoad(`stacks/app, ${from} to ${to}`, { space: app.space, tf: app }, [], 'files');
    expect(load).toMatchObject({ failed: 0, last: served });
    expect(await pods('files')).toEqual([expect.not.stringMatching(before)]);
    expect(await pods('client')).toEqual([client]);
  }

  const tally = await app.clientTally(client);
  report(`stacks/app, its client: ${tally.failed} of ${tally.ok + tally.failed} failed`);
  expect(tally).toMatchObject({ failed: 0, last: '/data/two: hello.txt other.txt' });
  expect(existsSync(join(volume, 'two', 'other.txt'))).toBe(true);
  expect(await app.changes()).toEqual([]);
});
