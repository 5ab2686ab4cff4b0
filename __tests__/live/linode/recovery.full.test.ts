import { startLinode } from '../../lab/linode/cloud';
import { linodeProject } from '../../lab/linode/cluster';
import { report, until } from '../../lab/process';

let linode, cluster;
const members = () => linode.machines(/-cp-/);
const labels = (machines) => machines.map(({ label }) => label);
const nodeNames = async () => (await cluster.get('nodes')).items.map(({ metadata }) => metadata.name);

beforeAll(async () => {
  linode = await startLinode(['1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configure({ backups: { intervalMinutes: 1, keep: 2 } });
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
