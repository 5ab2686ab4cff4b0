import { TerraformVariable } from 'cdktf';
import { Instance } from '../../.gen/linode/instance';
import { NodebalancerNode } from '../../.gen/linode/nodebalancer-node';
import { COLOUR_LABEL, POOL_LABEL } from '../core/cutover-settings';
import type { JsonObject } from '../core/json';
import { CONTROL_PLANE_POOL } from '../core/linode-records';
import { interpolate, toHcl } from '../core/template';
import type { Backups } from './backups';
import { API_PORT } from './firewall-rules';
import type { Identity } from './identity';
import { fileOf, initDocuments, joinDocuments } from './kubeadm';
import type { Network } from './network';
import type { Pki } from './pki';
import { numberOf, type Site } from './site';
import { encodedBytes, textFile, USER_DATA_LIMIT, userData, type NodeFile, type Role } from './user-data';
import type { Versions } from './versions';

/** How long after its first apply a cluster's first machine may still start it. */
const FOUNDING_TIME = '6h';
/** The most that values known only at apply take in the user data. */
const BYTES = { certificate: 680, key: 250, environment: 240, restore: 620 };

export interface Foundation {
  readonly identity: Identity;
  readonly network: Network;
  readonly pki: Pki;
  readonly backups: Backups | undefined;
  readonly versions: Versions;
}

export interface Fleet {
  readonly resource: string;
  /** What each machine is to be, by its key. */
  readonly wanted: string;
}

export interface Machines {
  readonly controlPlane: Fleet;
  readonly workers: Fleet;
  readonly origin: string;
  readonly backends: string;
  readonly sshKeys: string;
  readonly rootPassword: string;
  /** The bootstrap token of the machine with this key. */
  tokenOf(key: string): string;
}

/**
 * A machine is never changed. Its key holds a hash of what it was made from, so a change makes new machines beside
 * the old, the steps move the cluster over, and only then does Terraform delete the old ones.
 */
export function addMachines(site: Site, foundation: Foundation): Machines {
  const { settings } = site;
  const { identity, network, pki, backups, versions } = foundation;
  const seed = site.resource('random_password', 'tokens', { length: 48, special: false });
  const tokenOf = (key: string) => `join(".", regex("^(.{6})(.{16})", sha256("\${${seed}.result}/\${${key}}")))`;
  // Linode deploys no image without a login. SSH takes no password, so this one opens only Linode's own console.
  const strong = { length: 40, special: false, min_lower: 1, min_upper: 1, min_numeric: 1 };
  const rootPassword = `${site.resource('random_password', 'root', strong)}.result`;
  const setup = textFile(site, 'setup', '/etc/evenkeel/setup.sh', settings.setup.replace(/^\uFEFF|\r(?=\n)/g, ''));
  const sshKeys = textFile(site, 'ssh_keys', '/root/.ssh/authorized_keys', settings.sshKeys.join('\n'));

  const group = (id: string, count: unknown, made: JsonObject, documents: JsonObject[]) => {
    const spec = site.given(id, { ...made, join: documents });
    const recipe = `[${spec}.pool, ${spec}.version, ${spec}.image, ${spec}.type, ${spec}.traits, ${setup.content}]`;
    const key = `"\${${spec}.pool}-\${substr(sha256(jsonencode(${recipe})), 0, 8)}-\${index + 1}"`;
    return `{for index in range(${site.given(`${id}_count`, count)}) : ${key} => merge(${spec}, {number = index + 1})}`;
  };
  const traits = { cloudController: Boolean(settings.addons.cloudController), osUpdates: settings.osUpdates };
  const sizeOf = (documents: JsonObject[]) =>
    encodedBytes(documents.map((item) => JSON.stringify(item)).join('\n---\n'));

  const fleet = (
    role: Role,
    wanted: string,
    joinBytes: number,
    foundUntil: string,
    files: NodeFile[],
    triggers: string[],
  ) => {
    const environment = {
      ROLE: role,
      VERSION: '${each.value.version}',
      ENDPOINT: interpolate(network.endpoint),
      VPC_CIDR: settings.network.vpcCidr,
      TOKEN: interpolate(tokenOf('each.key')),
      OS_UPDATES: Number(settings.osUpdates),
      FOUND_UNTIL: foundUntil,
    };
    const lines = Object.entries(environment).map(([name, value]) => `${name}=${value}\n`);
    const { text } = userData(site, role, [
      { path: '/etc/evenkeel/node.env', content: toHcl(lines.join('')), bytes: BYTES.environment },
      { path: '/etc/evenkeel/join.yaml', content: 'jsonencode(each.value.join[0])', bytes: joinBytes },
      setup,
      sshKeys,
      ...files,
    ]);
    const resource = site.linode(
      Instance,
      role === 'worker' ? 'worker' : 'control_plane',
      {
        // Labels are unique in an account, and a replacement is made while the machine that it replaces still exists.
        label: `\${${identity.name}}-\${each.value.pool}-\${each.value.number}-\${substr(uuid(), 0, 6)}`,
        region: interpolate(identity.region),
        type: '${each.value.type}',
        image: '${each.value.image}',
        rootPass: interpolate(rootPassword),
        tags: [interpolate(identity.tag)],
        firewallId: numberOf(`${network.firewalls[role]}.id`),
        // NodeBalancers reach their backends by this address.
        privateIp: true,
        interface: [
          { purpose: 'vpc', primary: true, subnetId: numberOf(`${network.subnet}.id`), ipv4: { nat11: 'any' } },
          { purpose: 'public' },
        ],
        metadata: [{ userData: interpolate(`base64encode(${text})`) }],
      },
      {
        for_each: interpolate(wanted),
        // It would otherwise follow a setting of the account.
        interface_generation: 'legacy_config',
        lifecycle: {
          create_before_destroy: true,
          // Several updates "in place" reboot a machine, and Terraform would do them all at once.
          ignore_changes: 'all',
          ...(triggers.length > 0 && { replace_triggered_by: triggers }),
          precondition: {
            condition: interpolate(`length(base64encode(${text})) < ${Math.floor((USER_DATA_LIMIT * 4) / 3)}`),
            error_message: `The user data is over Linode's limit of ${USER_DATA_LIMIT} bytes. Shorten setup or sshKeys.`,
          },
        },
      },
    );
    return { resource, wanted };
  };
  const pkiFile = ([path, content]: [string, string]): NodeFile => ({
    path: `/etc/evenkeel/pki/${path}`,
    content,
    bytes: path.endsWith('.crt') ? BYTES.certificate : BYTES.key,
  });

  const member = { labels: { [POOL_LABEL]: CONTROL_PLANE_POOL } };
  const memberJoin = joinDocuments(settings, 'control-plane', member);
  const made = { pool: CONTROL_PLANE_POOL, version: versions.controlPlane, image: settings.image, traits };
  const members = site.local(
    'control_plane',
    interpolate(
      group('member', settings.controlPlane.count, { ...made, type: settings.controlPlane.type }, memberJoin),
    ),
  );
  const origin = addOrigin(site, members, network);
  const ifFounder = (expression: string) => `each.key == ${origin}.output.founder ? ${expression} : ""`;
  const init = initDocuments(settings, member, versions.controlPlane, interpolate(network.endpoint));
  const restore = toHcl({ ...backups?.restoring, snapshot: interpolate(`${origin}.output.snapshot`) });
  const controlPlane = fleet(
    'control-plane',
    members,
    sizeOf(memberJoin),
    interpolate(ifFounder(`${origin}.output.until`)),
    [
      ...Object.entries(pki.files).map(pkiFile),
      { path: '/etc/evenkeel/init.yaml', content: fileOf(init), bytes: sizeOf(init) },
      {
        path: '/etc/evenkeel/restore.json',
        content: `${origin}.output.snapshot == "" ? "" : (${ifFounder(`jsonencode(${restore})`)})`,
        bytes: BYTES.restore,
      },
    ],
    [origin],
  );

  const pools = versions.groups.map(({ pool, colour, version, image, settings: { count, type, labels, taints } }) => {
    const all = { ...labels, [POOL_LABEL]: pool, [COLOUR_LABEL]: colour };
    const join = joinDocuments(settings, 'worker', { labels: all, taints });
    const made = { pool, version, image, type, traits: { ...traits, colour, labels, taints } };
    return { wanted: group(`pool_${pool}_${colour}`, count, made, join), bytes: sizeOf(join) };
  });
  const workers = fleet(
    'worker',
    site.local('workers', interpolate(`merge(${pools.map(({ wanted }) => wanted).join(', ')})`)),
    Math.max(...pools.map(({ bytes }) => bytes)),
    '',
    [pkiFile(['ca.crt', pki.authority])],
    [],
  );
  return {
    controlPlane,
    workers,
    origin,
    backends: addBackends(site, network, controlPlane),
    sshKeys: sshKeys.content,
    rootPassword,
    tokenOf,
  };
}

/** Remembers which machine may start the cluster, until when, and from which snapshot. */
function addOrigin(site: Site, members: string, network: Network): string {
  const variable = `${site.prefix}_restore`;
  new TerraformVariable(site.scope, 'restore', {
    type: 'string',
    default: '',
    description: 'The snapshot to start from. evenkeel linode restore sets it.',
  }).overrideLogicalId(variable);
  return site.resource('terraform_data', 'origin', {
    input: {
      founder: interpolate(`keys(${members})[0]`),
      until: interpolate(`timeadd(timestamp(), "${FOUNDING_TIME}")`),
      snapshot: interpolate(`var.${variable}`),
    },
    depends_on: [network.listener, network.subnet],
    lifecycle: {
      ignore_changes: ['input'],
      precondition: {
        condition: interpolate(`contains([1, 3], length(${members}))`),
        error_message: 'controlPlane.count must be 1 or 3.',
      },
    },
  });
}

function addBackends(site: Site, network: Network, { resource, wanted }: Fleet): string {
  const machine = `${resource}[each.key]`;
  return site.linode(
    NodebalancerNode,
    'api',
    {
      nodebalancerId: numberOf(`${network.balancer}.id`),
      configId: numberOf(`${network.listener}.id`),
      label: `cp-\${${machine}.id}`,
      address: `\${${machine}.private_ip_address}:${API_PORT}`,
      mode: 'accept',
    },
    {
      for_each: interpolate(wanted),
      lifecycle: { create_before_destroy: true, replace_triggered_by: [`${machine}.id`] },
    },
  );
}
