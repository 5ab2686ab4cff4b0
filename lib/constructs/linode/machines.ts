import { NodebalancerNode } from '../../../.gen/linode/nodebalancer-node';
import { PlacementGroup } from '../../../.gen/linode/placement-group';
import { unixText } from '../../cdk/text';
import { COLOUR_LABEL, POOL_LABEL } from '../../contracts/cutover';
import { CONTROL_PLANE_POOL } from '../../contracts/linode';
import { interpolate, toHcl } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import { API_PORT } from './firewall-rules';
import type { Foundation } from './foundation';
import { addInstances, type Fleet } from './instances';
import { fileOf, initDocuments, joinDocuments } from './kubeadm';
import type { Network } from './network';
import { addOrigin } from './origin';
import { numberOf, type Site } from './site';
import { downloadsFile, packedBytes, textFile, type NodeFile } from './user-data';

/** The most bytes that each of these takes in the user data. Their real sizes are known only at apply. */
const BYTES = { crt: 680, key: 250, pub: 190, restore: 370 };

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
  const { network, pki, backups, versions } = foundation;
  const seed = site.resource('random_password', 'tokens', { length: 48, special: false });
  const tokenOf = (key: string) => `join(".", regex("^(.{6})(.{16})", sha256("\${${seed}.result}/\${${key}}")))`;
  // Linode deploys no image without a login. SSH takes no password, so this one opens only Linode's own console.
  const strong = { length: 40, special: false, min_lower: 1, min_upper: 1, min_numeric: 1 };
  const rootPassword = `${site.resource('random_password', 'root', strong)}.result`;
  const setup = textFile(site, 'setup', '/etc/evenkeel/setup.sh', unixText(settings.setup));
  const sshKeys = textFile(site, 'ssh_keys', '/root/.ssh/authorized_keys', settings.sshKeys.join('\n'));

  const common = [setup, sshKeys, downloadsFile(site, versions.downloads)];

  const group = (id: string, count: unknown, made: JsonObject, documents: JsonObject[]) => {
    const spec = site.given(id, { ...made, join: documents });
    const recipe = `[${spec}.pool, ${spec}.version, ${spec}.image, ${spec}.type, ${spec}.traits, ${setup.content}]`;
    const key = `"\${${spec}.pool}-\${substr(sha256(jsonencode(${recipe})), 0, 8)}-\${index + 1}"`;
    return `{for index in range(${site.given(`${id}_count`, count)}) : ${key} => merge(${spec}, {number = index + 1})}`;
  };
  const traits = { cloudController: Boolean(settings.addons.cloudController), osUpdates: settings.osUpdates };
  const sizeOf = (documents: JsonObject[]) =>
    packedBytes(documents.map((item) => JSON.stringify(item)).join('\n---\n'));

  const pkiFile = ([path, content]: [string, string]): NodeFile => ({
    path: `/etc/evenkeel/pki/${path}`,
    content,
    bytes: BYTES[path.slice(-3) as 'crt' | 'key' | 'pub'],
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
  const login = { token: tokenOf('each.key'), rootPassword };
  const controlPlane = addInstances(site, foundation, {
    ...login,
    role: 'control-plane',
    wanted: members,
    joinBytes: sizeOf(memberJoin),
    foundUntil: interpolate(ifFounder(`${origin}.output.until`)),
    files: [
      ...common,
      ...Object.entries(pki.files).map(pkiFile),
      { path: '/etc/evenkeel/init.yaml', content: fileOf(init), bytes: sizeOf(init), gzip: true },
      {
        path: '/etc/evenkeel/restore.json',
        content: `${origin}.output.snapshot == "" ? "" : (${ifFounder(`jsonencode(${restore})`)})`,
        bytes: BYTES.restore,
      },
    ],
    triggers: [origin],
    placementGroup: addPlacementGroup(site, foundation, members, origin),
  });

  const pools = versions.groups.map(({ pool, colour, version, image, settings: { count, type, labels, taints } }) => {
    const all = { ...labels, [POOL_LABEL]: pool, [COLOUR_LABEL]: colour };
    const join = joinDocuments(settings, 'worker', { labels: all, taints });
    const made = { pool, version, image, type, traits: { ...traits, colour, labels, taints } };
    return { wanted: group(`pool_${pool}_${colour}`, count, made, join), bytes: sizeOf(join) };
  });
  const workers = addInstances(site, foundation, {
    ...login,
    role: 'worker',
    wanted: site.local('workers', interpolate(`merge(${pools.map(({ wanted }) => wanted).join(', ')})`)),
    joinBytes: Math.max(...pools.map(({ bytes }) => bytes)),
    files: [...common, pkiFile(['ca.crt', pki.authority])],
  });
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

/**
 * Asks Linode to put the control plane's machines on different hosts, and gives the expression for the group's id. A
 * group holds five machines and an upgrade needs six, so each generation of machines has its own.
 */
function addPlacementGroup(site: Site, { identity }: Foundation, members: string, origin: string): string {
  const generationOf = (key: string) => `split("-", ${key})[1]`;
  const group = site.linode(
    PlacementGroup,
    'control_plane',
    {
      label: `\${${identity.name}}-cp-\${substr(uuid(), 0, 6)}`,
      region: interpolate(identity.region),
      placementGroupType: 'anti_affinity:local',
      // A strict group would refuse a replacement when Linode has no separate host for it.
      placementGroupPolicy: 'flexible',
    },
    {
      for_each: interpolate(`toset([for key in keys(${members}) : ${generationOf('key')}])`),
      lifecycle: { create_before_destroy: true, ignore_changes: ['label'], replace_triggered_by: [origin] },
    },
  );
  return `${group}[${generationOf('each.key')}].id`;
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
