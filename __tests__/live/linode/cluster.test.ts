// One small cluster, from its first apply to its destroy. The tests run in order.
import { readFileSync, statSync } from 'node:fs';
import http from 'node:http';
import { join } from 'node:path';
import { startLinode } from '../../lab/linode/cloud';
import { linodeProject } from '../../lab/linode/cluster';
import { binOf } from '../../lab/linode/images';
import { cloudInit, privateAddress, publicAddress, startMachine } from '../../lab/linode/machine';
import { startResolver } from '../../lab/linode/resolver';
import { HUB } from '../../lab/network';
import { report, run, start, until } from '../../lab/process';

const KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExample ada@example.com';
const props = { apiAllowList: [`${HUB}/32`], setup: "echo '${kept} as $HOME & <text>' >/root/setup-ran" };
let linode, cluster, controlPlane, worker;

beforeAll(async () => {
  linode = await startLinode(['1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configure(props);
  await cluster.run(['validate']);
  report(`first apply, 1 control-plane node and 1 worker: ${await cluster.apply()} s`);
  [controlPlane, worker] = linode.machines();
});
afterAll(() => linode.stop());

test('every node is Ready, by the kubeconfig that the command writes, and the next plan is empty', async () => {
  const file = join(cluster.root, 'private', 'config');
  expect(await cluster.evenkeel('linode', 'kubeconfig', file)).toMatchObject({ code: 0, stdout: `${file}\n` });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  const ready = await run([
    'kubectl',
    `--kubeconfig=${file}`,
    'wait',
    '--for=condition=Ready',
    'nodes',
    '--all',
    '-o',
    'name',
  ]);
  expect(ready.trim().split('\n')).toEqual([controlPlane, worker].map(({ label }) => `node/${label}`));
  expect(await cluster.changes()).toEqual([]);
  expect(await worker.host.run(['cat', '/root/setup-ran'])).toBe('${kept} as $HOME & <text>\n');

  const nodes = JSON.parse(await cluster.run(['output', '-json', 'demo_nodes']));
  expect(nodes[worker.label]).toMatchObject({ pool: 'main', vpc: worker.host.address, public: worker.ipv4[1] });
});

test('a pod resolves names, and the control plane has a placement group', async () => {
  const resolver = await startResolver(cluster);
  await resolver.control().finally(resolver.stop);
  await cluster.kubectl(['delete', 'deployment', 'resolver', '--cascade=foreground']);
  const [{ id, placement_group_type }] = linode.all('linode_placement_group');
  expect([controlPlane.placement_group, placement_group_type]).toEqual([[{ id: Number(id) }], 'anti_affinity:local']);
});

test('a node installs no download whose sum is not the pinned one', async () => {
  const attempt = (line) =>
    worker.host.tryRun(['sh', '-c', `echo ${line} >/etc/evenkeel/downloads; evenkeel-node download_programs`]);
  const [, url, sum] = /^kubectl (\S+) (\S+)$/m.exec(await worker.host.run(['cat', '/etc/evenkeel/downloads']));
  expect(await attempt(`extra ${url} ${'0'.repeat(64)}`)).toMatchObject({
    code: 1,
    output: expect.stringContaining('does not have the sum'),
  });
  expect((await worker.host.tryRun(['test', '-e', '/usr/local/bin/extra'])).code).toBe(1);
  expect((await attempt(`extra ${url} ${sum}`)).code).toBe(0);
  expect(await worker.host.run(['extra', 'version', '--client'])).toContain('v1.34.3');
});

test('the kubeconfig command replaces its own file and no other', async () => {
  expect((await cluster.evenkeel('linode', 'kubeconfig', cluster.kubeconfig)).code).toBe(0);
  const other = join(cluster.root, 'terraform.main.tfstate');
  const before = readFileSync(other, 'utf8');
  expect(await cluster.evenkeel('linode', 'kubeconfig', other)).toMatchObject({
    code: 1,
    output: expect.stringContaining('holds something else'),
  });
  expect(readFileSync(other, 'utf8')).toBe(before);
});

test('the user data passes cloud-init, kubeadm and shellcheck', async () => {
  for (const { host, metadata, label } of [controlPlane, worker]) {
    report(`user data of ${label}: ${Buffer.from(metadata[0].user_data, 'base64').length} bytes`);
    const schema = [...cloudInit, 'schema', '--config-file', '/var/lib/cloud/seed/nocloud/user-data'];
    expect(await host.run(schema)).toContain('Valid cloud-config');
    await host.run(['shellcheck', '/usr/local/sbin/evenkeel-node']);
    for (const version of ['1.33.4', '1.34.3']) {
      await host.run([
        join(binOf(version), 'kubeadm'),
        'config',
        'validate',
        '--config',
        '/var/lib/evenkeel/kubeadm.yaml',
      ]);
    }
  }
});

test('no bootstrap token outlives the apply, and the join command makes one that expires', async () => {
  const tokens = async () =>
    (await cluster.get('secrets', '-n', 'kube-system', '--field-selector=type=bootstrap.kubernetes.io/token')).items;
  expect(await tokens()).toEqual([]);
  const { stdout } = await cluster.evenkeel('linode', 'join');
  const [{ data }] = await tokens();
  expect(Date.parse(atob(data.expiration)) - Date.now()).toBeLessThan(3_600_000);
  // Discovery checks the token and the hash, which is all that the command contributes.
  const discovery = stdout.trim().replace('join', 'join phase preflight');
  expect(await worker.host.shell(`${discovery} --ignore-preflight-errors=all 2>&1`)).toContain(
    'Reading configuration from',
  );
});

test("the firewalls keep a neighbour in Linode's shared range off etcd, the kubelet and the API", async () => {
  const stranger = await startMachine('stranger', 100);
  try {
    const reaches = async (target) =>
      (await stranger.tryRun(['timeout', '2', 'bash', '-c', `</dev/tcp/${target.replace(':', '/')}`])).code === 0;
    const { octet } = controlPlane.host.record;
    const targets = [
      `${controlPlane.host.address}:2379`,
      ...[publicAddress, privateAddress].flatMap((address) => [`${address(octet)}:10250`, `${address(octet)}:6443`]),
      `${worker.private_ip_address}:10250`,
      `${linode.all('linode_nodebalancer')[0].ipv4}:6443`,
    ];
    await stranger.shell(`ip route add 192.168.130.0/24 dev eth0 src ${privateAddress(100)}`);
    expect(await Promise.all(targets.map(reaches))).toEqual(targets.map(() => false));

    // The control: it is the rules that stop it.
    for (const { host } of [controlPlane, worker]) await host.run(['nft', 'delete', 'table', 'ip', 'linode']);
    await run(['nft', 'flush', 'table', 'ip', `balancer${linode.all('linode_nodebalancer')[0].id}`]);
    expect(await Promise.all(targets.map(reaches))).toEqual(targets.map(() => true));
  } finally {
    await stranger.powerOff();
  }
});

test('neither a pod nor one on the host network reaches an address in the metadata set', async () => {
  const set = ['inet', 'evenkeel', 'metadata'];
  expect(await worker.host.run(['nft', 'list', 'set', ...set])).toContain('169.254.169.254');

  // A server of the test's own takes the metadata service's place in that set.
  const address = '203.0.113.254';
  await run(['ip', 'address', 'replace', `${address}/32`, 'dev', 'lo']);
  const server = http.createServer((_request, response) => response.end('keys')).listen(8169, address);
  const pods = { pod: false, host: true };
  for (const [name, hostNetwork] of Object.entries(pods)) {
    await cluster.kubectl([
      'run',
      name,
      '--image=lab.test/web:1',
      `--overrides=${JSON.stringify({ spec: { hostNetwork } })}`,
    ]);
  }
  await cluster.kubectl(['wait', '--for=condition=Ready', 'pods', '--all', '--timeout=90s']);
  const read = (name) =>
    start([
      'kubectl',
      `--kubeconfig=${cluster.kubeconfig}`,
      'exec',
      name,
      '--',
      'wget',
      '-qO-',
      `http://${address}:8169/`,
    ]).done;
  try {
    for (const name in pods) expect((await read(name)).stdout).toBe('keys');
    await worker.host.run(['nft', 'add', 'element', ...set, `{ ${address} }`]);
    for (const name in pods) expect((await read(name)).output).toContain('Connection refused');
  } finally {
    server.close();
    await run(['ip', 'address', 'del', `${address}/32`, 'dev', 'lo']);
  }
});

test('a new SSH key reaches the running nodes and replaces none', async () => {
  await cluster.configure({ ...props, sshKeys: [KEY], sshAllowList: ['203.0.113.7/32'] });
  await cluster.apply();
  expect(linode.machines().map(({ id }) => id)).toEqual([controlPlane.id, worker.id]);
  for (const { host } of [controlPlane, worker]) {
    await until('the key', async () => (await host.run(['cat', '/root/.ssh/authorized_keys'])) === `${KEY}\n`, 30);
  }
});

test('a plan that would move the cluster to another region is refused', async () => {
  await cluster.configure({ ...props, region: 'eu-central' });
  await expect(cluster.plan()).rejects.toThrow(/name, region and network cannot change/);
  await cluster.configure(props);
});

test('a plan names what a region lacks', async () => {
  await cluster.configure({ ...props, backups: { region: 'lab-small' } });
  await expect(cluster.plan()).rejects.toThrow(/lab-small lacks Object Storage/);
  await cluster.configure({ ...props, region: 'lab-small' });
  await expect(cluster.plan()).rejects.toThrow(/lab-small lacks Metadata, Placement Group, VPCs/);
  await cluster.configure(props);
});

test("destroy deletes the Services' NodeBalancers and no others, and lists the volumes that stay", async () => {
  linode.add('linode_nodebalancer', { label: 'ours', tags: ['evenkeel-demo'] });
  linode.add('linode_nodebalancer', { label: 'theirs', tags: ['evenkeel-demo-2'] });
  linode.volumes.push({ id: 7, label: 'ek2a97516c-pvc1', size: 10 }, { id: 8, label: 'pvc2', size: 10 });
  const output = await cluster.destroy();
  expect(linode.all('linode_nodebalancer').map(({ label }) => label)).toEqual(['theirs']);
  expect(linode.all('linode_instance')).toEqual([]);
  expect(output.match(/linode-cli .*/g)).toEqual(['linode-cli volumes delete 7  # ek2a97516c-pvc1, 10 GB']);
});
