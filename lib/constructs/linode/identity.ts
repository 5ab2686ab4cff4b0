import { Token } from 'cdktf';
import { interpolate, toHcl } from '../../terraform/template';
import { refuse } from '../../util/errors';
import { NAME_LIMIT, NAME_PATTERN } from './props';
import type { Site } from './site';

/** The names of a cluster. Each is a Terraform expression. */
export interface Identity {
  readonly name: string;
  readonly region: string;
  /** The Linode tag of the cluster's machines and firewalls, and of the NodeBalancers that its Services make. */
  readonly tag: string;
  readonly volumePrefix: string;
  /** A random id, for names that must be unique beyond the account. */
  readonly id: string;
}

/** Records what cannot change without a new cluster, and stops any plan that would change it. */
export function addIdentity(site: Site): Identity {
  const { name = site.scope.node.id, perWorkspace, region, network } = site.settings;
  const rule = `lower-case letters, digits and single hyphens, starting with a letter, 2 to ${NAME_LIMIT} in all`;
  if (!Token.isUnresolved(name) && !(new RegExp(NAME_PATTERN).test(name) && name.length <= NAME_LIMIT)) {
    refuse(site.scope.node.path, `"${name}" cannot start a Linode label. Set name to ${rule}.`);
  }
  const base = site.given('name', name);
  const wanted = site.local('fixed', {
    name: perWorkspace ? `\${${base}}-\${terraform.workspace}` : interpolate(base),
    region: interpolate(site.given('region', region)),
    ...network,
  });
  const record = site.resource('terraform_data', 'identity', {
    input: interpolate(wanted),
    lifecycle: {
      ignore_changes: ['input'],
      precondition: {
        condition: interpolate(
          `can(regex(${toHcl(NAME_PATTERN)}, ${wanted}.name)) && length(${wanted}.name) <= ${NAME_LIMIT}`,
        ),
        error_message: `The cluster's name, "\${${wanted}.name}", must be ${rule}.`,
      },
      postcondition: {
        condition: interpolate(`jsonencode(self.input) == jsonencode(${wanted})`),
        error_message:
          "A cluster's name, region and network cannot change: every node would go at once. " +
          'Put back ${jsonencode(self.input)}, or make a second cluster.',
      },
    },
  });
  return {
    name: `${record}.input.name`,
    region: `${record}.input.region`,
    tag: `"evenkeel-\${${record}.input.name}"`,
    volumePrefix: `"ek\${substr(sha256(${record}.input.name), 0, 8)}-"`,
    id: `substr(${record}.id, 0, 8)`,
  };
}
