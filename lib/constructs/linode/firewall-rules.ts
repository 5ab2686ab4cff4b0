import type { FirewallInbound } from '../../../.gen/linode/firewall';
import { NODES_RULE } from '../../contracts/linode';
import type { Settings } from './props';
import { NODEBALANCER_RANGE } from './ranges';

export const API_PORT = 6443;
const NODE_PORTS = '30000-32767';

function accept(
  label: string,
  protocol: string,
  ports: string | undefined,
  from: readonly string[],
): FirewallInbound[] {
  const ipv6 = from.filter((range) => /^[\da-f]*:[\da-f:.]*\/\d+$/i.test(range));
  const ipv4 = from.filter((range) => !ipv6.includes(range));
  const sources = { ...(ipv4.length > 0 && { ipv4 }), ...(ipv6.length > 0 && { ipv6 }) };
  return from.length > 0 ? [{ label, action: 'ACCEPT', protocol, ports, ...sources }] : [];
}

/** A node's firewall rules. They name the VPC's range and never a node, so replacing nodes does not change them. */
export function nodeRules(role: 'control-plane' | 'worker', settings: Settings): FirewallInbound[] {
  const nodes = [settings.network.vpcCidr];
  return [
    ...accept('kubelet', 'TCP', '10250', nodes),
    ...accept('calico-typha', 'TCP', '5473', nodes),
    ...accept('calico-vxlan', 'UDP', '4789', nodes),
    ...accept('icmp', 'ICMP', undefined, nodes),
    ...(role === 'worker'
      ? accept('node-ports', 'TCP', NODE_PORTS, [...nodes, NODEBALANCER_RANGE])
      : [
          ...accept('etcd', 'TCP', '2379-2380', nodes),
          ...accept('api', 'TCP', `${API_PORT}`, [...nodes, NODEBALANCER_RANGE]),
        ]),
    ...accept('ssh', 'TCP', '22', settings.sshAllowList),
    ...settings.firewallRules.flatMap(({ protocol, ports, from = nodes }, index) =>
      accept(`extra-${index + 1}`, protocol, ports, from),
    ),
  ];
}

/** The API server's firewall rules. The linode-allow step puts the nodes' public addresses into the first. */
export function apiRules({ apiAllowList }: Settings, placeholder: string): FirewallInbound[] {
  return [
    ...accept(NODES_RULE, 'TCP', `${API_PORT}`, [placeholder]),
    ...accept('allow-list', 'TCP', `${API_PORT}`, apiAllowList),
  ];
}
