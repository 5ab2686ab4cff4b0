import { TerraformVariable } from 'cdktf';
import { interpolate } from '../../terraform/template';
import type { Network } from './network';
import type { Site } from './site';

/** How long after its first apply a cluster's first machine may still start it. */
const FOUNDING_TIME = '6h';

/** Remembers which machine may start the cluster, until when, and from which snapshot. */
export function addOrigin(site: Site, members: string, network: Network): string {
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
