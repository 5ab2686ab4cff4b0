// Each add-on gets an API token of its own, so the one that Terraform runs with never enters the cluster.
import { Token as ApiToken } from '../../../.gen/linode/token';
import { CHARTS, type AddonName } from '../../contracts/linode-addons';
import { snakeCase } from '../../kubernetes/spelling';
import { interpolate } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import type { Identity } from './identity';
import type { Site } from './site';

const HOLDERS = {
  // Linode has no read-only scope for VPCs.
  cloudController: {
    addon: 'cloudController',
    scopes: 'firewall:read_write ips:read_write linodes:read_write nodebalancers:read_write vpc:read_write',
  },
  csi: { addon: 'csi', scopes: 'events:read_only linodes:read_write volumes:read_write' },
  csiNode: { addon: 'csi', scopes: 'linodes:read_only' },
  externalDns: { addon: 'externalDns', scopes: 'domains:read_write' },
} as const;

/** The names of the Secrets that hold a token, for the add-ons whose charts make no Secret themselves. */
const SECRETS = { csiNode: 'evenkeel-csi-node', externalDns: 'evenkeel-external-dns' };

/** The address of each token. */
export type Tokens = Partial<Record<AddonName | keyof typeof HOLDERS, string>>;

export function addTokens(site: Site, identity: Identity): Tokens {
  const needed = Object.entries(HOLDERS).filter(([, { addon }]) => site.settings.addons[addon]);
  return Object.fromEntries(
    needed.map(([holder, { addon, scopes }]) => [
      holder,
      site.linode(ApiToken, snakeCase(holder), {
        label: `\${${identity.name}}-${CHARTS[addon].chart}${holder === addon ? '' : '-node'}`,
        scopes,
        lifecycle: { createBeforeDestroy: true },
      }),
    ]),
  );
}

/** The content of each of our Secrets, or null for one that is not needed. */
export function tokenSecrets(tokens: Tokens): JsonObject {
  const entries = Object.entries(SECRETS).map(([holder, name]) => {
    const token = tokens[holder as keyof typeof SECRETS];
    return [name, token ? { token: interpolate(`${token}.token`) } : null];
  });
  return Object.fromEntries(entries) as JsonObject;
}

/** The entry of a container's `env` that gives it its token. */
export function tokenVariable(holder: keyof typeof SECRETS): JsonObject {
  return { name: 'LINODE_TOKEN', valueFrom: { secretKeyRef: { name: SECRETS[holder], key: 'token' } } };
}
