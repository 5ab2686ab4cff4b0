// The real charts, installed by the real Helm provider. Their pods cannot run, as the lab has none of their images.
import { CHARTS } from '../../../lib/contracts/linode-addons';
import { describeWithCharts, useLocalCharts } from '../../lab/linode/charts';
import { startLinode } from '../../lab/linode/cloud';
import { withCloudController } from '../../lab/linode/cloud-controller';
import { linodeProject } from '../../lab/linode/cluster';
import { run } from '../../lab/process';

let linode, cluster;
const system = (...args) => cluster.get('-n', 'kube-system', ...args);
const containerOf = ({ spec }, name) => spec.template.spec.containers.find((container) => container.name === name);

describeWithCharts('with the charts in LAB_LINODE_CHARTS', () => {
  beforeAll(async () => {
    linode = await startLinode(['1.34.3']);
    cluster = linodeProject({ ...linode.env, EVENKEEL_SKIP_GATES: 'tigera-operator' });
    const addons = {
      externalDns: { domains: ['example.com'] },
      kured: { values: { configuration: { startTime: '2am' } } },
    };
    await cluster.configure({ backups: false, addons, tokensOnControlPlane: true });
    useLocalCharts(cluster.folder);
    await withCloudController(linode, cluster.apply);
  });
  afterAll(() => linode?.stop());

  test('each chart is installed at its pinned version, and the next plan is empty', async () => {
    const releases = JSON.parse(await run(['helm', 'list', '-A', '-o', 'json', `--kubeconfig=${cluster.kubeconfig}`]));
    const pinned = Object.values(CHARTS).map(({ chart, version }) => `${chart}-${version}`);
    expect(releases.map(({ chart }) => chart).sort()).toEqual(pinned.sort());
    expect(await cluster.changes()).toEqual([]);
  });

  test("Calico's own schema accepts the pod range and the VPC", async () => {
    expect((await cluster.get('installation', 'default')).spec.calicoNetwork).toMatchObject({
      bgp: 'Disabled',
      ipPools: [{ cidr: '10.244.0.0/16', encapsulation: 'VXLAN' }],
      nodeAddressAutodetectionV4: { cidrs: ['10.200.0.128/25'] },
    });
  });

  test('the cloud controller, the CSI driver and ExternalDNS each have a token of their own', async () => {
    const secret = async (name, key) => atob((await system('secret', name)).data[key]);
    const scopesOf = (value) => linode.all('linode_token').find(({ token }) => token === value).scopes;
    expect(scopesOf(await secret('ccm-linode', 'apiToken'))).toContain('nodebalancers:read_write');
    expect(scopesOf(await secret('linode', 'token'))).toContain('volumes:read_write');
    expect(scopesOf(await secret('evenkeel-external-dns', 'token'))).toBe('domains:read_write');
    const plugin = containerOf(await system('daemonset', 'csi-linode-node'), 'csi-linode-plugin');
    const { name, key } = plugin.env.find(({ name }) => name === 'LINODE_TOKEN').valueFrom.secretKeyRef;
    expect(scopesOf(await secret(name, key))).toBe('linodes:read_only');
    const controller = containerOf(await system('statefulset', 'csi-linode-controller'), 'csi-linode-plugin');
    expect(controller.env.map(({ name }) => name)).toContain('LINODE_API_TOKEN_FILE');
    expect(containerOf(await system('deployment', 'external-dns'), 'external-dns').args).toEqual(
      expect.arrayContaining(['--provider=linode', '--domain-filter=example.com', '--txt-owner-id=demo']),
    );
  });

  test('what the cloud makes for the cluster is marked, so that destroy finds it', async () => {
    const { args } = containerOf(await system('daemonset', 'ccm-linode'), 'ccm-linode');
    expect(args).toEqual(
      expect.arrayContaining(['--vpc-names=demo', '--subnet-names=nodes', '--disable-nodebalancer-vpc-backends=true']),
    );
    expect(args).toContainEqual(expect.stringMatching(/^--nodebalancer-tags=evenkeel-demo$/));
    const { env } = containerOf(await system('statefulset', 'csi-linode-controller'), 'csi-linode-plugin');
    expect(env).toContainEqual({ name: 'LINODE_VOLUME_LABEL_PREFIX', value: 'ek2a97516c-' });
    const { items } = await cluster.get('storageclasses');
    const isDefault = ({ metadata }) => metadata.annotations['storageclass.kubernetes.io/is-default-class'] === 'true';
    expect(items.filter(isDefault).map(({ reclaimPolicy }) => reclaimPolicy)).toEqual(['Retain']);
  });

  test('the dashboard is not public, and has no rights', async () => {
    expect((await cluster.get('-n', 'headlamp', 'service', 'headlamp')).spec.type).toBe('ClusterIP');
    const { items } = await cluster.get('clusterrolebindings');
    expect(items.flatMap(({ subjects = [] }) => subjects).filter(({ namespace }) => namespace === 'headlamp')).toEqual(
      [],
    );
  });

  test("kured takes one node at a time, with the user's values over ours", async () => {
    const { args } = containerOf(await system('daemonset', 'kured'), 'kured');
    expect(args).toEqual(expect.arrayContaining(['--concurrency=1', '--lock-ttl=2h', '--start-time=2am']));
  });

  test('every pod that can read a read-write token is placed on the control plane', async () => {
    const { items } = await cluster.get('pods', '-A');
    const nodeOf = (prefix) => items.find(({ metadata }) => metadata.name.startsWith(prefix)).spec.nodeName;
    const holders = ['ccm-linode', 'csi-linode-controller', 'external-dns', 'tigera-operator'];
    expect(holders.map(nodeOf)).toEqual(holders.map(() => linode.machines(/-cp-/)[0].label));
    // The control: what has no such rule goes to the worker.
    expect(nodeOf('headlamp')).toBe(linode.machines(/-main-/)[0].label);
  });

  test("destroy is not held up by Calico's hook, which here could never run", async () => {
    await cluster.kubectl([
      'patch',
      'installation',
      'default',
      '--type=merge',
      '-p',
      '{"metadata":{"finalizers":["tigera.io/operator-cleanup"]}}',
    ]);
    await cluster.destroy();
    expect(linode.all('linode_instance')).toEqual([]);
  });
});
