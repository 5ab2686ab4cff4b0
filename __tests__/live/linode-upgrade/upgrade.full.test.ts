import { startLinode } from '../../lab/linode/cloud';
import { linodeProject, startWeb } from '../../lab/linode/cluster';
import { underLoad } from '../../lab/load';
import { HUB } from '../../lab/network';
import { report, sleep } from '../../lab/process';

const props = { controlPlane: { count: 3 }, backups: false, apiAllowList: [`${HUB}/32`] };
let linode, cluster, web;
const members = () => linode.machines(/-cp-/);

async function etcdMembers({ host }) {
  const pki = '/etc/kubernetes/pki/etcd';
  const list = await host.shell(
    `etcdctl --cacert ${pki}/ca.crt --cert ${pki}/peer.crt --key ${pki}/peer.key member list`,
  );
  return list.match(/demo-cp-[\w-]+/g).sort();
}

beforeAll(async () => {
  linode = await startLinode(['1.33.4', '1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configure({ ...props, version: '1.33.4' });
  report(`first apply, 3 control-plane nodes and 1 worker: ${await cluster.apply()} s`);
  web = await startWeb(cluster);
}, 900_000);
afterAll(async () => {
  await web?.stop();
  await linode.stop();
});

test('1.33.4 to 1.34.3 on three control-plane nodes takes one apply, and no request fails', async () => {
  const before = linode.machines().map(({ id }) => id);
  await cluster.configure({ ...props, version: '1.34.3' });

  let upgrading = true;
  const sizes = new Set<number>();
  const watching = (async () => {
    for (; upgrading; await sleep(3000)) {
      const nodes = await cluster.get('nodes', '-l', 'evenkeel/pool=cp', '--request-timeout=3s').catch(() => undefined);
      if (nodes) sizes.add(nodes.items.length);
    }
  })();
  const load = await underLoad(web.url, () => cluster.apply().finally(() => (upgrading = false)));
  await watching;
  report(`upgrade: ${load.result} s, ${load.failed} of ${load.ok + load.failed} requests failed`);
  expect(load.errors).toEqual([]);
  expect([...sizes].sort()).toEqual([3, 4]);

  expect(linode.machines().filter(({ id }) => before.includes(id))).toEqual([]);
  for (const { host } of members()) {
    const version = await host.run([
      'curl',
      '-s',
      '--cacert',
      '/etc/kubernetes/pki/ca.crt',
      `https://${host.address}:6443/version`,
    ]);
    expect(JSON.parse(version).gitVersion).toBe('v1.34.3');
  }
  expect(await etcdMembers(members()[0])).toEqual(members().map(({ label }) => label));
  expect((await cluster.get('nodes')).items.map(({ status }) => status.nodeInfo.kubeletVersion)).toEqual(
    Array(4).fill('v1.34.3'),
  );
  const { items } = await cluster.get('-n', 'kube-system', 'daemonset/kube-proxy', 'deployment/coredns');
  expect(items.map(({ spec }) => spec.template.spec.containers[0].image.split(':')[1])).toEqual(['v1.34.3', 'v1.12.1']);

  const [nodesRule] = linode.all('linode_firewall').find(({ label }) => label === 'demo-api').inbound;
  expect(nodesRule.ipv4).toEqual(
    linode
      .machines()
      .map(({ ipv4 }) => `${ipv4[1]}/32`)
      .sort(),
  );
  expect(await cluster.changes()).toEqual([]);
}, 1_200_000);
