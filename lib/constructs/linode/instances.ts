import { Instance } from '../../../.gen/linode/instance';
import { interpolate, toHcl } from '../../terraform/template';
import type { Foundation } from './foundation';
import { numberOf, type Site } from './site';
import { USER_DATA_LIMIT, userData, type NodeFile, type Role } from './user-data';

/** The most that node.env takes in the user data, once an apply has filled it in. */
const ENVIRONMENT_BYTES = 240;

export interface Fleet {
  readonly resource: string;
  /** What each machine is to be, by its key. */
  readonly wanted: string;
}

interface Recipe {
  readonly role: Role;
  readonly wanted: string;
  /** The expression for an instance's bootstrap token. */
  readonly token: string;
  readonly rootPassword: string;
  readonly joinBytes: number;
  readonly files: readonly NodeFile[];
  /** Until when an instance may start the cluster. @default never */
  readonly foundUntil?: string;
  /** Resources whose replacement replaces every instance. */
  readonly triggers?: string[];
  /** The expression for the id of an instance's placement group. @default none */
  readonly placementGroup?: string;
}

/** All machines of one role, as one resource. */
export function addInstances(site: Site, { identity, network }: Foundation, recipe: Recipe): Fleet {
  const { settings } = site;
  const {
    role,
    wanted,
    token,
    rootPassword,
    joinBytes,
    files,
    foundUntil = '',
    triggers = [],
    placementGroup,
  } = recipe;
  const environment = {
    ROLE: role,
    VERSION: '${each.value.version}',
    ENDPOINT: interpolate(network.endpoint),
    VPC_CIDR: settings.network.vpcCidr,
    TOKEN: interpolate(token),
    OS_UPDATES: Number(settings.osUpdates),
    FOUND_UNTIL: foundUntil,
  };
  const lines = Object.entries(environment).map(([name, value]) => `${name}=${value}\n`);
  const text = userData(site, role, [
    { path: '/etc/evenkeel/node.env', content: toHcl(lines.join('')), bytes: ENVIRONMENT_BYTES },
    { path: '/etc/evenkeel/join.yaml', content: 'jsonencode(each.value.join[0])', bytes: joinBytes, gzip: true },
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
      ...(placementGroup && { placementGroup: { id: numberOf(placementGroup) } }),
      metadata: [{ userData: interpolate(`base64encode(${text})`) }],
    },
    {
      for_each: interpolate(wanted),
      // If this is not set, the kind of network interface follows a setting of the Linode account.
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
}
