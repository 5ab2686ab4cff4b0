// The release e4359e3 makes the cluster and its snapshots. Today's code restores it, with no apply before.
import { startLinode } from '../../lab/linode/cloud';
import { linodeProject } from '../../lab/linode/cluster';
import { releasedProgram } from '../../lab/linode/release';
import { report, until } from '../../lab/process';
import { EVENKEEL } from '../../lab/terraform';

const props = { backups: { intervalMinutes: 1, keep: 2 } };
let linode, cluster;
const members = () => linode.machines(/-cp-/);
const labels = (machines) => machines.map(({ label }) => label);
const nodeNames = async () => (await cluster.get('nodes')).items.map(({ metadata }) => metadata.name);

beforeAll(async () => {
  linode = await startLinode(['1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configureWith(await releasedProgram(), props);
  await cluster.apply();
});
afterAll(() => linode.stop());

test('after the control plane and its data are destroyed, a restore brings an object back', async () => {
  const [{ label: bucket }] = linode.all('linode_object_storage_bucket');
  const keys = () => linode.storage.keys(bucket);
  const first = await until('the first snapshot', async () => (await keys())[0], 120);
  for (const name of ['etcd-20200101T000000Z.cms', 'etcd-20200102T000000Z.cms', 'notes.txt'])
    await linode.storage.request(`${bucket}/${name}`, 'PUT');
  await cluster.kubectl(['create', 'configmap', 'precious', '--from-literal=word=unrepeatable']);
  // The first backup may still be pruning, and take one of the two old names. Only the next one takes both.
  await until('the next snapshot, and the oldest two to go', async () => (await keys())[0] === first, 180);
  const kept = await keys();
  expect(kept).toEqual([first, expect.stringMatching(/^etcd-\w+\.cms$/), 'notes.txt']);
  const newest = kept[1];

  const sealed = Buffer.from(await (await linode.storage.request(`${bucket}/${newest}`)).arrayBuffer());
  const [{ host, id }] = members();
  expect(await host.run(['openssl', 'cms', '-cmsout', '-print', '-inform', 'DER'], { input: sealed })).toContain(
    'aes-256-gcm',
  );

  expect((await cluster.evenkeel('pin')).code).toBe(0);
  cluster.useLabSums();
  await cluster.configureWith(EVENKEEL, props);
  expect(await cluster.evenkeel('linode', 'restore', 'etcd-1.cms', '--yes')).toMatchObject({
    code: 1,
    output: expect.stringContaining('no snapshot'),
  });
  expect(await cluster.evenkeel('linode', 'restore', 'latest')).toMatchObject({
    code: 1,
    output: expect.stringContaining('Add --yes'),
  });
  await cluster.kubectl(['delete', 'configmap', 'precious']);
  await linode.powerOff(id);

  const restored = await cluster.evenkeel('linode', 'restore', newest, '--yes');
  expect(restored.output.slice(-3000)).toContain(`Restored ${newest}.`);
  report(`restore: ${Math.round(restored.seconds)} s`);
  expect((await cluster.get('configmap', 'precious')).data).toEqual({ word: 'unrepeatable' });
  await cluster.apply();
  expect(await nodeNames()).toEqual(labels(linode.machines()));
  await cluster.kubectl(['run', 'after', '--image=lab.test/web:1']);
  await cluster.kubectl(['wait', '--for=condition=Ready', 'pod/after', '--timeout=120s']);
  expect(await cluster.changes()).toEqual([]);
});

test('the restore leaves the backup key neither on the machine nor in the bucket, and snapshots go on', async () => {
  const [{ host, metadata }] = members();
  const [, line] = (await cluster.run(['output', '-raw', 'demo_backup_key'])).split('\n');
  expect(atob(metadata[0].user_data)).not.toContain(line);
  const search = (text) =>
    host.tryRun(['grep', '-rlF', '-e', text, '/etc/evenkeel', '/var/lib/evenkeel', '/var/lib/cloud']);
  expect((await search(line)).stdout).toBe('');
  expect((await search('PRIVATE KEY')).stdout).toContain('/etc/evenkeel/pki/ca.key');

  const keys = () => linode.storage.keys(linode.all('linode_object_storage_bucket')[0].label);
  expect(await keys()).not.toContain('restore.key');
  const before = await keys();
  await until('a snapshot from the new machine', async () => (await keys()).some((key) => !before.includes(key)), 150);
});

test('a certificate near its end is renewed, and the API server restarts with it', async () => {
  const [{ host, label }] = members();
  const expiresIn = async (days) =>
    (await host.tryRun(['openssl', 'x509', '-in', '/etc/kubernetes/pki/apiserver.crt', '-checkend', `${days * 86400}`]))
      .code !== 0;
  await host.shell(`cd /etc/kubernetes/pki
    openssl x509 -in apiserver.crt -x509toreq -key apiserver.key -copy_extensions copyall |
      openssl x509 -req -CA ca.crt -CAkey ca.key -copy_extensions copyall -days 30 -out short
    mv short apiserver.crt`);
  expect(await expiresIn(31)).toBe(true);
  await until('the renewal', async () => !(await expiresIn(300)), 90);
  await until(
    'the restart',
    async () => {
      const { metadata, status } = await cluster.get('-n', 'kube-system', 'pod', `kube-apiserver-${label}`);
      return metadata.annotations['evenkeel/renewed'] && status.containerStatuses[0].ready;
    },
    180,
  );
});

test('destroy leaves nothing', async () => {
  await cluster.destroy();
  expect(linode.everything()).toEqual([]);
});
