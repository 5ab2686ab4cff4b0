import { startLinode } from '../../lab/linode/cloud';
import { linodeProject } from '../../lab/linode/cluster';
import { report } from '../../lab/process';

const props = { backups: false };
let linode, cluster;
const labels = () => linode.machines().map(({ label }) => label);
const nodeNames = async () => (await cluster.get('nodes')).items.map(({ metadata }) => metadata.name);

beforeAll(async () => {
  linode = await startLinode(['1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configure(props);
  await cluster.apply();
});
afterAll(() => linode.stop());

test('machines that never join cost no old one, however often it is applied, and a revert deletes them', async () => {
  const before = labels();
  await cluster.configure({ ...props, setup: 'exit 1', cutover: { nodeTimeoutSeconds: 5 } });
  for (let attempt = 0; attempt < 2; attempt++) {
    expect(await cluster.tryApply()).toMatchObject({
      code: 1,
      output: expect.stringContaining('no other member goes'),
    });
    expect(labels()).toEqual(expect.arrayContaining(before));
    expect(labels()).toHaveLength(4);
  }
  await cluster.configure(props);
  await cluster.apply();
  expect(labels()).toEqual(before);
  expect(await nodeNames()).toEqual(before);
});

test('a version that skips a minor is refused against the live cluster', async () => {
  const before = labels();
  await cluster.configure({ ...props, version: '1.36.0' });
  expect(await cluster.tryApply()).toMatchObject({ code: 1, output: expect.stringContaining('skips 1.35') });
  expect(labels()).toEqual(expect.arrayContaining(before));
});

test('the control plane grows to three, and its first node, once dead, is replaced without starting a second cluster', async () => {
  await cluster.configure({ ...props, controlPlane: { count: 3 } });
  await cluster.apply();
  const { uid } = (await cluster.get('namespace', 'kube-system')).metadata;
  const [dead] = linode.machines(/-cp-1-/);
  await linode.powerOff(dead.id);

  const { resource } = JSON.parse(await cluster.run(['output', '-json', 'demo_nodes']))[dead.label];
  report(`replacing a dead control-plane node: ${await cluster.apply([`-replace=${resource}`])} s`);
  expect(await nodeNames()).toEqual(labels());
  expect(labels()).toHaveLength(4);
  const [{ host }] = linode.machines(/-cp-1-/);
  const own = ['kubectl', '--kubeconfig=/etc/kubernetes/admin.conf', `--server=https://${host.address}:6443`];
  expect(await host.run([...own, 'get', 'namespace', 'kube-system', '-o', 'jsonpath={.metadata.uid}'])).toBe(uid);
});

test('it shrinks to one, and each node that goes ends its API server by itself', async () => {
  await cluster.configure(props);
  const { code, output, seconds } = await cluster.tryApply();
  report(`retiring two live control-plane nodes: ${Math.round(seconds)} s`);
  expect({ code, output }).toEqual({ code: 0, output: expect.not.stringContaining('to let go of its clients') });
  expect(output.match(/Waiting for the API server on \S+ to stop/g)).toHaveLength(2);
  expect(await nodeNames()).toEqual(labels());
  expect(labels()).toHaveLength(2);
});
