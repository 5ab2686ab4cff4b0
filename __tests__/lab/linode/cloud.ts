// Stands in for Linode. Instances are lab hosts, firewalls are nftables, and NodeBalancers are TCP proxies.
import { addressOf } from '../network';
import { run, shell, WORKER } from '../process';
import { serve } from './api';
import { accepts, BALANCER_SOURCE, startBalancer } from './balancer';
import { firewallTable } from './firewall';
import { buildImages } from './images';
import { BALANCERS, boot, keepJournal, privateAddress, publicAddress, startMachine } from './machine';
import { standInProvider } from './provider';
import { publishSoftware } from './software';
import { startStorage } from './storage';

const LABEL_LIMITS = {
  linode_instance: 50,
  linode_firewall: 32,
  linode_nodebalancer: 32,
  linode_nodebalancer_node: 32,
  linode_placement_group: 64,
  linode_vpc: 64,
};
const GROUP_LIMIT = 5;
const OCTETS = 35;
const FIRST_OCTET = 130 + (WORKER - 1) * OCTETS;

/** `versions` are those of Kubernetes that machines can install. */
export async function startLinode(versions) {
  const starting = startStorage();
  for (const version of versions) await Promise.all([buildImages(version), publishSoftware(version)]);
  const storage = await starting;
  await shell(`
    ip address replace ${BALANCER_SOURCE}/32 dev br0
    for range in 203.0.113.0/24 192.168.130.0/24; do ip route replace $range dev br0; done`);

  const resources = new Map<string, { type: string; state: any }>();
  const hosts = new Map();
  const closers = new Map();
  const places = new Map();
  const volumes = [];
  let lastId = 900 + 100 * WORKER;
  let machines = 0;
  const all = (type) => [...resources.values()].filter((one) => one.type === type).map(({ state }) => state);
  const find = (id) => resources.get(String(id))?.state;
  const membersOf = (group) => [...places.values()].filter((id) => id === Number(group));

  async function enforce(firewall) {
    for (const instance of all('linode_instance').filter(({ firewall_id }) => firewall_id === Number(firewall.id))) {
      const host = hosts.get(instance.id);
      await host?.run(['nft', '-f', '-'], {
        input: firewallTable('linode', firewall, [host.address, ...instance.ipv4]),
      });
    }
    for (const id of firewall.nodebalancers ?? [])
      await run(['nft', '-f', '-'], { input: firewallTable(`balancer${id}`, firewall, [find(id).ipv4]) });
  }

  async function powerOff(id) {
    const host = hosts.get(id);
    if (!hosts.delete(id)) return;
    await keepJournal(host);
    await host.powerOff();
  }

  const create = {
    async linode_instance(state) {
      const userData = Buffer.from(state.metadata[0].user_data, 'base64');
      if (userData.length >= 16_384) throw new Error('[400] user_data is too long');
      if (!state.root_pass) throw new Error('[400] An image needs a login');
      const [group] = state.placement_group;
      if (group && membersOf(group.id).length >= GROUP_LIMIT) throw new Error('[400] The placement group is full');
      if (group) places.set(state.id, group.id);
      const octet = FIRST_OCTET + (machines++ % OCTETS);
      state.private_ip_address = privateAddress(octet);
      state.ipv4 = [privateAddress(octet), publicAddress(octet)];
      state.interface[0].ipv4[0].vpc = addressOf(octet);
      const host = await startMachine(`linode${state.id}`, octet);
      hosts.set(state.id, host);
      await host.run(['nft', '-f', '-'], {
        input: firewallTable('linode', find(state.firewall_id), [host.address, ...state.ipv4]),
      });
      await boot(host, { label: state.label, userData, trusted: storage.certificate });
    },
    async linode_nodebalancer(state) {
      state.ipv4 = `${BALANCERS}.${(state.id % 250) + 1}`;
      await shell(`ip address replace ${state.ipv4}/32 dev lo`);
      closers.set(state.id, () =>
        shell(`ip address del ${state.ipv4}/32 dev lo; nft delete table ip balancer${state.id} || true`),
      );
    },
    async linode_nodebalancer_config(state) {
      // The lab's own API server may hold this port on every address of the hub.
      const [address, port] = [find(state.nodebalancer_id).ipv4, state.port + 10_000];
      const { sendTo, close } = await startBalancer(address, port);
      const checks = setInterval(async () => {
        const backends = all('linode_nodebalancer_node').filter(({ config_id }) => config_id === Number(state.id));
        const passed = await Promise.all(backends.map(({ address }) => accepts(address, state.check_timeout)));
        sendTo(backends.filter((_, index) => passed[index]).map(({ address }) => address));
      }, state.check_interval * 1000);
      const redirect = (verb) =>
        shell(`for chain in PREROUTING OUTPUT; do
          iptables -t nat ${verb} $chain -d ${address} -p tcp --dport ${state.port} -j DNAT --to :${port}; done`);
      await redirect('-A');
      closers.set(state.id, () => (clearInterval(checks), close(), redirect('-D')));
    },
    async linode_object_storage_bucket(state) {
      state.s3_endpoint = storage.endpoint;
      await storage.request(state.label, 'PUT');
    },
    linode_object_storage_key: (state) => Object.assign(state, { access_key: 'lab', secret_key: `secret-${state.id}` }),
    linode_token: (state) => Object.assign(state, { token: `token-${state.id}` }),
    linode_firewall: enforce,
  };

  function checkLabel(type, { label, id }) {
    if (!LABEL_LIMITS[type]) return;
    if (!/^[a-z0-9](-?[a-z0-9])+$/.test(label) || label.length > LABEL_LIMITS[type])
      throw new Error(`[400] invalid label ${label}`);
    if (all(type).some((other) => other.label === label && other.id !== id))
      throw new Error(`[400] Label must be unique: ${label}`);
  }

  async function remove(id) {
    resources.delete(id);
    places.delete(id);
    await powerOff(id);
    await closers.get(id)?.();
    closers.delete(id);
    return null;
  }

  const rulesOf = ({ inbound, inbound_policy, outbound_policy }) => ({
    inbound: inbound.map(({ ipv4, ipv6, ...rule }) => ({ ...rule, addresses: { ipv4, ipv6 } })),
    outbound: [],
    inbound_policy,
    outbound_policy,
  });
  const page = (items) => ({
    data: items.map((item) => ({ ...item, id: Number(item.id), tags: item.tags ?? [] })),
    pages: 1,
  });

  const api = await serve({
    'POST /lab/read': ({ body }) => find(body.state.id) ?? null,
    'POST /lab/delete'({ body: { state } }) {
      if (membersOf(state.id).length > 0) throw new Error('[400] The placement group has members');
      return remove(state.id);
    },
    async 'POST /lab/create'({ body: { type, state } }) {
      state.id = String(++lastId);
      checkLabel(type, state);
      await create[type]?.(state);
      resources.set(state.id, { type, state });
      return state;
    },
    async 'POST /lab/update'({ body: { type, state } }) {
      if (type === 'linode_instance') throw new Error('Updating an instance in place may reboot it.');
      checkLabel(type, state);
      resources.set(state.id, { type, state });
      if (type === 'linode_firewall') await enforce(state);
      return state;
    },
    'GET /v4/networking/firewalls/(\\d+)/rules': (_, id) => find(id) && rulesOf(find(id)),
    async 'PUT /v4/networking/firewalls/(\\d+)/rules'({ body }, id) {
      find(id).inbound = body.inbound.map(({ addresses: { ipv4 = null, ipv6 = null }, ...rule }) => ({
        ...rule,
        ipv4,
        ipv6,
      }));
      await enforce(find(id));
      return body;
    },
    'GET /v4/nodebalancers': () => page(all('linode_nodebalancer')),
    'DELETE /v4/nodebalancers/(\\d+)': async (_, id) => (await remove(id), {}),
    'GET /v4/volumes': () => page(volumes),
    'GET /v4/linode/instances/(\\d+)': (_, id) => find(id) && { status: hosts.has(id) ? 'running' : 'offline' },
    'POST /v4/linode/instances/(\\d+)/shutdown': async (_, id) => find(id) && (await powerOff(id), {}),
    'POST /v4/object-storage/buckets/[^/]+/([^/]+)/object-url': ({ body }, bucket) => ({
      url: storage.signedUrl(`${bucket}/${body.name}`),
    }),
    'GET /v4/object-storage/buckets/[^/]+/([^/]+)/object-list': async (_, bucket) => ({
      data: (await storage.keys(bucket)).map((name) => ({ name })),
    }),
  });

  return {
    env: { ...standInProvider(), ...api.env },
    storage,
    volumes,
    all,
    everything: () => [...resources.values()].map(({ type }) => type),
    /** Something that Terraform did not make. */
    add: (type, state) => resources.set(String(++lastId), { type, state: { ...state, id: String(lastId) } }),
    /** The running machines whose labels match, each with its `host`. */
    machines: (pattern = /./) =>
      all('linode_instance')
        .filter(({ id, label }) => hosts.has(id) && pattern.test(label))
        .map((instance) => ({ ...instance, host: hosts.get(instance.id) }))
        .sort((a, b) => a.label.localeCompare(b.label)),
    powerOff,
    remove,
    async stop() {
      for (const id of new Set([...hosts.keys(), ...resources.keys()])) await remove(id);
      api.stop();
      storage.stop();
    },
  };
}
