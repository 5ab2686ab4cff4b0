// The release e4359e3 makes the cluster. Today's code takes it over, upgrades it and destroys it. The tests run in order.
import { startLinode } from '../../lab/linode/cloud';
import { linodeProject, startWeb } from '../../lab/linode/cluster';
import { releasedProgram } from '../../lab/linode/release';
import { startResolver } from '../../lab/linode/resolver';
import { kured, KURED_LOCK, typha } from '../../lab/linode/stand-ins';
import { underLoad } from '../../lab/load';
import { HUB } from '../../lab/network';
import { report, sleep } from '../../lab/process';
import { EVENKEEL } from '../../lab/terraform';

const props = {
  controlPlane: { count: 3 },
  backups: false,
  apiAllowList: [`${HUB}/32`],
  version: '1.33.4',
  cutover: { deregisterSeconds: 4, nodeTimeoutSeconds: 240, allow: { downtime: ['kube-system/calico-typha'] } },
};
/** From 1.34.8 on, kubeadm gives this certificate no group, and so no rights of its own. kubeadm keeps one that it finds. */
const setup = `cd /etc/evenkeel/pki; [ -e ca.key ] || exit 0
openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=kube-apiserver-kubelet-client -CA ca.crt -CAkey ca.key -days 365 \\
  -addext basicConstraints=CA:FALSE -addext extendedKeyUsage=clientAuth \\
  -keyout apiserver-kubelet-client.key -out apiserver-kubelet-client.crt`;
let linode, cluster, web, resolver;
const members = () => linode.machines(/-cp-/);

async function etcdMembers({ host }) {
  const pki = '/etc/kubernetes/pki/etcd';
  const list = await host.shell(
    `etcdctl --cacert ${pki}/ca.crt --cert ${pki}/peer.crt --key ${pki}/peer.key member list`,
  );
  return list.match(/demo-cp-[\w-]+/g).sort();
}

beforeAll(async () => {
  const building = releasedProgram();
  linode = await startLinode(['1.33.4', '1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configureWith(await building, props);
  report(`first apply, 3 control-plane nodes and 1 worker: ${await cluster.apply()} s`);
  for (const object of [kured(), typha()])
    await cluster.kubectl(['apply', '-f', '-'], { input: JSON.stringify(object) });
  [web, resolver] = await Promise.all([startWeb(cluster), startResolver(cluster)]);
}, 900_000);
afterAll(async () => {
  await web?.stop();
  resolver?.stop();
  await linode.stop();
});

test('upgrading evenkeel alone replaces no machine and no pod, and pinning then changes nothing', async () => {
  const running = async () => [
    linode.machines().map(({ id }) => id),
    (await cluster.get('pods', '-A')).items.map(({ metadata }) => metadata.uid),
  ];
  const mayReachKubelets = () =>
    cluster.kubectl(['auth', 'can-i', 'get', 'nodes', '--subresource=proxy', '--as=kube-apiserver-kubelet-client']);
  await expect(mayReachKubelets()).rejects.toThrow(/^no$/m);

  const before = await running();
  await cluster.configureWith(EVENKEEL, props);
  const changes = await cluster.changes();
  report(`upgrading evenkeel: ${changes.join('; ')}`);
  expect(changes.filter((change) => /^\S*delete\S* (?!terraform_data\.)/.test(change))).toEqual([]);
  await cluster.apply();
  expect(await running()).toEqual(before);
  expect((await cluster.evenkeel('pin')).code).toBe(0);
  await cluster.configureWith(EVENKEEL, props);
  expect(await cluster.changes()).toEqual([]);
});

test('1.33.4 to 1.34.3 on three control-plane nodes takes one apply, and no request or lookup fails', async () => {
  const [before, old] = [linode.machines().map(({ id }) => id), members()];
  const runsTypha = async ({ host }) => (await host.tryRun(['ss', '-Hlt', 'sport = 5473'])).stdout !== '';
  const apiClients = async ({ host }) =>
    (await host.run(['ss', '-Ht', 'state', 'established', 'sport = 6443'])).split('\n').filter(Boolean);
  const lockHolder = async () => {
    const { metadata } = await cluster.get('-n', 'kube-system', 'daemonset/kured', '--request-timeout=3s');
    return JSON.parse(metadata.annotations[KURED_LOCK] ?? '{}').nodeID;
  };
  expect(await Promise.all(old.map(runsTypha))).toContain(true);
  expect((await Promise.all(old.map(apiClients))).flat()).not.toEqual([]);
  expect((await cluster.evenkeel('upgrade', '--to', '1.34.3')).code).toBe(0);
  cluster.useLabSums();
  await cluster.configureWith(EVENKEEL, { ...props, setup });

  let upgrading = true;
  const sizes = new Set<number>();
  const [holders, retired] = [new Set(), new Map()];
  const watching = (async () => {
    for (; upgrading; await sleep(3000)) {
      const nodes = await cluster.get('nodes', '-l', 'evenkeel/pool=cp', '--request-timeout=3s').catch(() => undefined);
      if (!nodes) continue;
      sizes.add(nodes.items.length);
      if (nodes.items.length === 4)
        await lockHolder().then(
          (holder) => holders.add(holder),
          () => {},
        );
      // A retired machine runs on until the end of the apply.
      for (const machine of old.filter(({ label }) => !nodes.items.some(({ metadata }) => metadata.name === label)))
        if (!retired.has(machine.label))
          retired.set(machine.label, { typha: await runsTypha(machine), apiClients: await apiClients(machine) });
    }
  })();
  const { result: load, ...dns } = await resolver.during(() =>
    underLoad(web.url, () => cluster.apply().finally(() => (upgrading = false))),
  );
  await watching;
  report(`upgrade: ${load.result} s, ${load.failed} of ${load.ok + load.failed} requests failed`);
  report(`${dns.failures.length} of ${dns.lookups} lookups failed, at most ${dns.silence} s apart`);
  expect([load.errors, dns.failures]).toEqual([[], []]);
  // The lookups must have gone on throughout, even while their own pod moved.
  expect(dns.silence).toBeLessThan(10);
  expect([...sizes].sort()).toEqual([3, 4]);
  expect([[...holders], await lockHolder()]).toEqual([['evenkeel apply'], undefined]);
  expect([...retired.values()]).toEqual(Array(3).fill({ typha: false, apiClients: [] }));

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
    const subject = [
      'openssl',
      'x509',
      '-noout',
      '-subject',
      '-in',
      '/etc/kubernetes/pki/apiserver-kubelet-client.crt',
    ];
    expect(await host.run(subject)).toMatch(/^subject=CN ?= ?kube-apiserver-kubelet-client$/m);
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

test('the control: with no CoreDNS, lookups fail', () => resolver.control());

test('destroy leaves nothing', async () => {
  await cluster.destroy();
  expect(linode.everything()).toEqual([]);
});
