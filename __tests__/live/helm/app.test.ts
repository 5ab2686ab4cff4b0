import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { underLoad } from '../../lab/load';
import { report, until } from '../../lab/process';
import { site } from './pair';

test('stacks/app: a parameter restarts the server and not its client, and no request fails', async () => {
  const app = await site('app', 'app');
  const volume = await app.volume('ReadWriteOnce');
  cpSync(join(__dirname, '..', '..', '..', 'stacks', 'app'), app.root, { recursive: true });
  app.edit('evenkeel.yaml', 'namespace: default', `namespace: ${app.space.name}`);
  app.edit('evenkeel.yaml', 'busybox:1.37', 'lab.test/web:1');
  await app.deploy();
  const pods = (name) => app.space.pods(`app.kubernetes.io/name=${name}`);
  const [client] = await pods('client');
  await until('the client to be answered', async () => (await app.clientTally(client)).ok);

  for (const [from, to, served] of [
    ['/data/one', '/data/two', '/data/two: hello.txt'],
    ['hello.txt', 'other.txt', '/data/two: hello.txt other.txt'],
  ]) {
    const [before] = await pods('files');
    app.edit('evenkeel.yaml', from, to);
    const load = await underLoad(await app.space.url('files'), () => app.deploy());
    report(`stacks/app, ${from} to ${to}: ${load.failed} of ${load.ok + load.failed} failed`);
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
