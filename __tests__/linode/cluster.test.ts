import { App, Testing } from 'cdktf';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROJECT_FOLDER } from '../../lib/cdk/project';
import { RolloutStack } from '../../lib/cdk/rollout-stack';
import { LinodeCluster } from '../../lib/constructs/linode';
import { LOCK_FILE, writeLock } from '../../lib/contracts/lock';
import { pin, rollback, upgrade } from '../../lib/pins/edits';
import { resolver } from '../../lib/pins/resolvers/linode';

let folder;
beforeEach(() => (folder = mkdtempSync(join(tmpdir(), 'linode-'))));
afterEach(() => rmSync(folder, { recursive: true }));

function synth(props = {}, id = 'demo') {
  const stack = new RolloutStack(new App({ outdir: folder, context: { [PROJECT_FOLDER]: folder } }), 'main');
  new LinodeCluster(stack, id, props);
  return JSON.parse(Testing.synth(stack, true));
}

describe('props', () => {
  test.each([
    [{ name: 'My_Cluster' }, 'name: expected lower-case letters'],
    [{ name: 'two--hyphens' }, 'name: expected lower-case letters'],
    [{ version: '1.34' }, 'version: expected a patch version'],
    [{ version: '1.30.1' }, 'from 1.33.0 on'],
    [{ controlPlane: { count: 2 } }, 'controlPlane.count'],
    [{ pools: {} }, 'at least one pool'],
    [{ pools: { cp: {} } }, 'pools.cp'],
    [{ pools: { gpu: { labels: { 'node-role.kubernetes.io/gpu': '' } } } }, 'node-role.kubernetes.io/gpu'],
    [{ image: 'linode/ubuntu22.04' }, 'backups need curl 7.88'],
    [{ image: 'linode/rocky9' }, 'Ubuntu, Debian or private'],
    [
      { network: { podCidr: '192.168.0.0/16' } },
      "network.podCidr: 192.168.0.0/16 overlaps Linode's shared private range",
    ],
    [{ network: { serviceCidr: '10.244.8.0/24' } }, 'overlaps podCidr'],
    [{ network: { vpcCidr: 'mine' } }, 'network.vpcCidr'],
    [{ apiAllowList: ['203.0.113.7'] }, 'such as 203.0.113.7/32'],
    [{ sshKeys: ['-----BEGIN OPENSSH PRIVATE KEY-----'] }, 'one public key'],
    [{ firewallRules: [{ ports: '90-80' }] }, 'the lower first'],
    [{ setup: 'echo \x7f' }, 'setup: has a control character'],
    [{ backups: { keep: 0 } }, 'backups.keep'],
    [{ addons: { kured: { value: {} } } }, 'addons.kured'],
    [{ setup: 'x'.repeat(4000) }, /control-plane node's user data could take \d+ bytes, and Linode takes under 16384/],
  ])('refuses %j', (props, message) => {
    expect(() => synth(props)).toThrow(message);
  });

  test('an id that is no label asks for a name', () => {
    expect(() => synth({}, 'Cluster')).toThrow('Set name to');
    expect(synth({ name: 'prod' }, 'Cluster').locals.Cluster_name).toBe('prod');
  });

  test('there is room for two long SSH keys', () => {
    const key = `ssh-rsa ${'A'.repeat(716)} ada@example.com`;
    expect(synth({ sshKeys: [key, key] }).locals.demo_ssh_keys).toBe(`${key}\n${key}`);
  });

  test('setup has as much room as in the release', () => {
    expect(synth({ setup: 'x'.repeat(3327) }).locals.demo_setup).toHaveLength(3327);
  });

  test('a script saved on Windows is the same script', () => {
    expect(synth({ setup: '\uFEFFtrue\r\ntrue\r\n' })).toEqual(synth({ setup: 'true\ntrue\n' }));
  });
});

describe('firewalls', () => {
  const firewalls = (props = {}) => synth(props).resource.linode_firewall;

  test("nodes drop all but the VPC's traffic and the NodeBalancers'", () => {
    const { demo_cp, demo_workers } = firewalls();
    const outside = ({ inbound }) =>
      inbound.flatMap(({ ports, ipv4, ipv6 = [] }) =>
        [...ipv4, ...ipv6].filter((range) => range !== '10.0.0.0/22').map((range) => `${range} ${ports}`),
      );
    expect([demo_cp.inbound_policy, demo_workers.inbound_policy]).toEqual(['DROP', 'DROP']);
    expect(outside(demo_cp)).toEqual(['192.168.255.0/24 6443']);
    expect(outside(demo_workers)).toEqual(['192.168.255.0/24 30000-32767']);
  });

  test('allow-lists take both families of address', () => {
    const { demo_api, demo_workers } = firewalls({ apiAllowList: ['2001:db8::/32'], sshAllowList: ['203.0.113.7/32'] });
    expect(demo_api.inbound[1]).toEqual({
      label: 'allow-list',
      action: 'ACCEPT',
      protocol: 'TCP',
      ports: '6443',
      ipv6: ['2001:db8::/32'],
    });
    expect(demo_workers.inbound.at(-1)).toMatchObject({ ports: '22', ipv4: ['203.0.113.7/32'] });
  });

  test("the most rules that props allow fit Linode's 25", () => {
    const { demo_cp } = firewalls({ sshAllowList: ['::/0'], firewallRules: Array(15).fill({ ports: '9100' }) });
    expect(demo_cp.inbound).toHaveLength(22);
  });
});

test('the API server never gets the cloud-provider flag, and kubelets get it only with the controller', () => {
  const flagged = (props) => JSON.stringify(synth(props).locals.demo_pool_main_blue.join).includes('cloud-provider');
  expect([flagged({}), flagged({ addons: { cloudController: false } })]).toEqual([true, false]);
  expect(synth().resource.linode_instance.demo_control_plane.metadata[0].user_data).not.toContain('"apiServer"');
});

test("the stack's Kubernetes provider reaches the cluster, once it is ready", () => {
  expect(synth().provider.kubernetes[0].host).toBe('${terraform_data.demo_ready.input.host}');
  expect(synth({ connectStack: false }).provider.kubernetes).toBeUndefined();
});

test('tokensOnControlPlane changes no add-on until it is set, and then no machine', () => {
  const addons = { externalDns: { domains: ['example.com'] } };
  const [before, after] = [synth({ addons }), synth({ addons, tokensOnControlPlane: true })];
  const confined = ({ resource }) =>
    Object.keys(resource.helm_release).filter((name) => resource.helm_release[name].values[0].includes('nodeSelector'));
  expect([confined(before), confined(after)]).toEqual([[], ['demo_calico', 'demo_csi', 'demo_external_dns']]);
  expect([after.locals, after.resource.linode_instance]).toEqual([before.locals, before.resource.linode_instance]);
});

describe('pins', () => {
  const image = 'linode/ubuntu24.04';
  const request = {
    cloud: 'linode',
    cluster: 'main/demo',
    version: '1.33.4',
    addons: ['kured'],
    pools: { main: { blue: image, green: image } },
  };
  const first = () => pin({ request, resolver, pins: undefined });
  const lock = (pins) => writeLock(join(folder, LOCK_FILE), { version: 1, clusters: { 'main/demo': pins } });
  const versions = (props = {}) =>
    Object.entries<any>(synth(props).locals)
      .filter(([, local]) => local.join && local.version)
      .map(([name, { version }]) => `${name} ${version}`);

  test('pinning what has been applied changes nothing, before or after the version is raised', async () => {
    const unpinned = synth({ version: '1.33.4' });
    const pins = await first();
    lock(pins);
    expect(synth({ version: '1.33.4' })).toEqual(unpinned);
    const raised = synth({ version: '1.34.3' });
    lock(await pin({ request: { ...request, version: '1.34.3' }, resolver, pins }));
    expect(synth({ version: '1.34.3' })).toEqual(raised);
  });

  test('upgrade flips the workers, a hold keeps both colours, and rollback leaves the control plane', async () => {
    const subject = { request, resolver, pins: await first() };
    const upgraded = await upgrade(subject, { to: 'v1.34.3' });
    lock(upgraded);
    expect(versions()).toEqual(['demo_member 1.34.3', 'demo_pool_main_green 1.34.3']);
    lock(rollback({ ...subject, pins: upgraded }, {}));
    expect(versions()).toEqual(['demo_member 1.34.3', 'demo_pool_main_blue 1.33.4']);
    lock(await upgrade(subject, { to: '1.34.3', hold: true }));
    expect(versions()).toEqual(['demo_member 1.34.3', 'demo_pool_main_blue 1.33.4', 'demo_pool_main_green 1.34.3']);
  });

  test('a version that skips a minor is refused', async () => {
    lock(await first());
    expect(() => synth({ version: '1.35.0' })).toThrow('skips 1.34');
    await expect(resolver.version(request, '1.29.0')).rejects.toThrow('1.33 or later');
  });

  test("a chart's pin is used, and never lowered", async () => {
    lock({ ...(await first()), addons: { kured: '9.0.0' } });
    expect(synth().resource.helm_release.demo_kured.version).toBe('9.0.0');
    expect(await resolver.addon(request, 'kured', '1.34.3', '9.0.0')).toBe('9.0.0');
    expect(await resolver.addon(request, 'kured', '1.34.3', '5.0.0')).toBe('6.1.0');
  });
});
