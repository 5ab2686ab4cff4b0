// Stands in for the Linode provider. It serves schema.js, and keeps its resources in cloud.ts.
const { join } = require('node:path');
const { isDeepStrictEqual } = require('node:util');
const grpc = require('@grpc/grpc-js');
const { loadSync } = require('@grpc/proto-loader');
const { decode, encode, ExtData } = require('@msgpack/msgpack');

const schema = require('./schema');

const { LINODE_URL, LINODE_TOKEN } = process.env;

const REPLACES = {
  linode_instance: ['metadata', 'image', 'firewall_id', 'ipv4', 'interface_generation'],
  linode_vpc: ['region'],
  linode_vpc_subnet: ['vpc_id', 'ipv4'],
  linode_nodebalancer: ['region'],
  linode_nodebalancer_config: ['nodebalancer_id'],
  linode_nodebalancer_node: ['nodebalancer_id', 'config_id'],
  linode_object_storage_bucket: ['label', 'region', 's3_endpoint'],
  linode_object_storage_key: ['bucket_access'],
  linode_placement_group: ['region', 'placement_group_type'],
  linode_token: ['scopes'],
};
/** The region lab-small has the first four of these, and every other has all. */
const CAPABILITIES = [
  ...['Linodes', 'NodeBalancers', 'Cloud Firewall', 'Block Storage'],
  ...['Metadata', 'Object Storage', 'Placement Group', 'VPCs'],
];
const NESTING = { list: 2, set: 3 };
const UNKNOWN = new ExtData(0, new Uint8Array(1));

const blockOf = ({ attributes = {}, block_types = {} }) => ({
  attributes: Object.entries(attributes).map(([name, one]) => ({
    ...one,
    name,
    type: Buffer.from(JSON.stringify(one.type)),
  })),
  blocks: Object.entries(block_types).map(([name, one]) => ({
    name,
    block: blockOf(one.block),
    nesting: NESTING[one.nesting_mode],
  })),
});
const schemaOf = ({ version, block }) => ({ version, block: blockOf(block) });
const schemasOf = (all) => Object.fromEntries(Object.entries(all).map(([type, one]) => [type, schemaOf(one)]));
const read = (value) => decode(value.msgpack);
const written = (value) => ({ msgpack: Buffer.from(encode(value)) });

/** What a new resource leaves to the cloud. */
function withUnknowns({ attributes = {}, block_types = {} }, value) {
  if (value === null || value instanceof ExtData) return value;
  for (const [name, { computed }] of Object.entries(attributes)) if (computed) value[name] ??= UNKNOWN;
  for (const [name, { block }] of Object.entries(block_types))
    for (const item of [value[name]].flat()) withUnknowns(block, item);
  return value;
}

async function cloud(action, type, state) {
  const response = await fetch(`${LINODE_URL}/lab/${action}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${LINODE_TOKEN}` },
    body: JSON.stringify({ type, state }, (_key, value) => (value instanceof ExtData ? null : value)),
  });
  if (!response.ok) throw new Error(await response.text());
  return written(await response.json());
}

const nothing = () => ({});
const calls = {
  GetProviderSchema: () => ({
    provider: schemaOf(schema.provider),
    resources: schemasOf(schema.resource_schemas),
    sources: schemasOf(schema.data_source_schemas),
  }),
  ValidateDataResourceConfig: nothing,
  ReadDataSource({ prior }) {
    const { id } = read(prior);
    return { state: written({ id, capabilities: CAPABILITIES.slice(0, id === 'lab-small' ? 4 : undefined) }) };
  },
  ValidateProviderConfig: nothing,
  ValidateResourceConfig: nothing,
  ConfigureProvider: nothing,
  StopProvider: nothing,
  UpgradeResourceState: ({ state }) => ({ state: written(JSON.parse(state.json)) }),
  ReadResource: async ({ type, prior }) => ({ state: await cloud('read', type, read(prior)) }),
  PlanResourceChange({ type, prior, next }) {
    const [before, after] = [read(prior), read(next)];
    if (!before) return { state: written(withUnknowns(schema.resource_schemas[type].block, after)) };
    const changed = (REPLACES[type] ?? []).filter((name) => after && !isDeepStrictEqual(before[name], after[name]));
    return { state: next, replace: changed.map((attribute) => ({ steps: [{ attribute }] })) };
  },
  async ApplyResourceChange({ type, prior, next }) {
    const [before, after] = [read(prior), read(next)];
    return { state: await cloud(!after ? 'delete' : before ? 'update' : 'create', type, after ?? before) };
  },
};

const answer =
  (call) =>
  async ({ request }, respond) => {
    try {
      respond(null, await call(request));
    } catch (error) {
      respond(null, { state: request.prior, problems: [{ severity: 1, summary: error.message }] });
    }
  };
const server = new grpc.Server();
server.addService(
  loadSync(join(__dirname, 'plugin.proto'))['tfplugin6.Provider'],
  Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, answer(call)])),
);
server.register('/plugin.GRPCController/Shutdown', () => process.exit(0), String, String, 'unary');
server.bindAsync('127.0.0.1:0', grpc.ServerCredentials.createInsecure(), (_error, port) =>
  console.log(`1|6|tcp|127.0.0.1:${port}|grpc`),
);
// Terraform ends its plugins itself, after an interrupt too.
process.on('SIGINT', nothing);
