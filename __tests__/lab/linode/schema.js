// The part of the Linode provider that evenkeel uses, in the format of `terraform providers schema -json`.
// live/linode/bindings.full.test.ts holds it to the real provider's schema.
const [string, number, bool] = ['string', 'number', 'bool'];
const [list, set] = [(type) => ['list', type], (type) => ['set', type]];

const FLAGS = {
  required: { required: true },
  optional: { optional: true },
  computed: { computed: true },
  defaulted: { optional: true, computed: true },
};
const SENSITIVE = ['root_pass', 'secret_key', 'token'];

/** Attributes are grouped by the keys of FLAGS. Nested blocks go under `lists` and `sets`. */
function block({ lists = {}, sets = {}, ...groups }) {
  const attributes = Object.entries(groups).flatMap(([group, types]) =>
    Object.entries(types).map(([name, type]) => [
      name,
      { type, ...FLAGS[group], ...(SENSITIVE.includes(name) && { sensitive: true }) },
    ]),
  );
  const nested = (blocks, nesting_mode) =>
    Object.entries(blocks).map(([name, inner]) => [name, { nesting_mode, block: block(inner) }]);
  return {
    attributes: Object.fromEntries(attributes),
    block_types: Object.fromEntries([...nested(lists, 'list'), ...nested(sets, 'set')]),
  };
}
const schemas = (types) =>
  Object.fromEntries(Object.entries(types).map(([type, shape]) => [type, { version: 0, block: block(shape) }]));

const id = string;
module.exports = {
  provider: { version: 0, block: block({ optional: { obj_bucket_force_delete: bool, obj_use_temp_keys: bool } }) },
  data_source_schemas: schemas({ linode_region: { required: { id }, computed: { capabilities: set(string) } } }),
  resource_schemas: schemas({
    linode_firewall: {
      required: { label: string, inbound_policy: string, outbound_policy: string },
      defaulted: { nodebalancers: set(number), tags: set(string) },
      computed: { id },
      lists: {
        inbound: {
          required: { label: string, action: string, protocol: string },
          optional: { ports: string, ipv4: list(string), ipv6: list(string) },
        },
      },
    },
    linode_instance: {
      required: { region: string },
      optional: { type: string, image: string, root_pass: string, firewall_id: number, private_ip: bool },
      defaulted: { id, label: string, tags: set(string), ipv4: set(string), interface_generation: string },
      computed: { private_ip_address: string },
      lists: {
        interface: {
          required: { purpose: string },
          optional: { primary: bool, subnet_id: number },
          lists: { ipv4: { defaulted: { nat_1_1: string, vpc: string } } },
        },
        metadata: { optional: { user_data: string } },
        placement_group: { required: { id: number } },
      },
    },
    linode_nodebalancer: { optional: { label: string }, defaulted: { region: string }, computed: { id, ipv4: string } },
    linode_nodebalancer_config: {
      required: { nodebalancer_id: number },
      defaulted: {
        ...{ port: number, protocol: string, algorithm: string, stickiness: string, check: string },
        ...{ check_interval: number, check_timeout: number, check_attempts: number, check_passive: bool },
      },
      computed: { id },
    },
    linode_nodebalancer_node: {
      required: { nodebalancer_id: number, config_id: number, label: string, address: string },
      defaulted: { mode: string },
      computed: { id },
    },
    linode_object_storage_bucket: {
      required: { label: string },
      optional: { acl: string },
      defaulted: { id, region: string, s3_endpoint: string },
    },
    linode_object_storage_key: {
      required: { label: string },
      computed: { id, access_key: string, secret_key: string },
      sets: {
        bucket_access: { required: { bucket_name: string, permissions: string }, defaulted: { region: string } },
      },
    },
    linode_placement_group: {
      required: { label: string, region: string, placement_group_type: string },
      defaulted: { placement_group_policy: string },
      computed: { id },
    },
    linode_token: { required: { scopes: string }, optional: { label: string }, computed: { id, token: string } },
    linode_vpc: { required: { label: string, region: string }, computed: { id } },
    linode_vpc_subnet: { required: { label: string, vpc_id: number, ipv4: string }, computed: { id } },
  }),
};
