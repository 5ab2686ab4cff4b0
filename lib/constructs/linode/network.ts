import { Firewall, type FirewallConfig } from '../../../.gen/linode/firewall';
import { Nodebalancer } from '../../../.gen/linode/nodebalancer';
import { NodebalancerConfigA } from '../../../.gen/linode/nodebalancer-config';
import { Vpc } from '../../../.gen/linode/vpc';
import { VpcSubnet } from '../../../.gen/linode/vpc-subnet';
import { interpolate } from '../../terraform/template';
import { API_PORT, apiRules, nodeRules } from './firewall-rules';
import type { Identity } from './identity';
import { numberOf, type Site } from './site';

export const SUBNET_LABEL = 'nodes';

export interface Network {
  readonly vpc: string;
  readonly subnet: string;
  readonly balancer: string;
  readonly listener: string;
  /** The API server's address and port. */
  readonly endpoint: string;
  readonly firewalls: Readonly<Record<'api' | 'control-plane' | 'worker', string>>;
}

export function addNetwork(site: Site, identity: Identity): Network {
  const { settings } = site;
  const label = (suffix: string) => `\${${identity.name}}-${suffix}`;
  const region = interpolate(identity.region);
  const tags = [interpolate(identity.tag)];

  const vpc = site.linode(Vpc, 'vpc', { label: interpolate(identity.name), region });
  const subnet = site.linode(VpcSubnet, 'nodes', {
    label: SUBNET_LABEL,
    vpcId: numberOf(`${vpc}.id`),
    ipv4: settings.network.vpcCidr,
  });
  // This NodeBalancer lacks the cluster's tag, since linode-teardown deletes all that have it.
  const balancer = site.linode(Nodebalancer, 'api', { label: label('api'), region });
  const listener = site.linode(NodebalancerConfigA, 'api', {
    nodebalancerId: numberOf(`${balancer}.id`),
    port: API_PORT,
    protocol: 'tcp',
    algorithm: 'roundrobin',
    stickiness: 'none',
    check: 'connection',
    checkInterval: 3,
    checkTimeout: 2,
    checkAttempts: 1,
    checkPassive: true,
  });

  const firewall = (id: string, config: Partial<FirewallConfig>) =>
    site.linode(Firewall, id, { label: label(id), inboundPolicy: 'DROP', outboundPolicy: 'ACCEPT', tags, ...config });
  const firewalls = {
    // The firewall names the NodeBalancer, since a change of a NodeBalancer's firewall_id would replace it.
    api: firewall('api', {
      inbound: apiRules(settings, `\${${balancer}.ipv4}/32`),
      nodebalancers: [numberOf(`${balancer}.id`)],
      lifecycle: { ignoreChanges: ['inbound[0].ipv4'] },
    }),
    'control-plane': firewall('cp', { inbound: nodeRules('control-plane', settings) }),
    worker: firewall('workers', { inbound: nodeRules('worker', settings) }),
  };
  return { vpc, subnet, balancer, listener, endpoint: `"\${${balancer}.ipv4}:${API_PORT}"`, firewalls };
}
