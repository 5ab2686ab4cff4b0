import { shell } from './process';

/** The lab's own address on its bridge, where tests, Terraform and load run. */
export const HUB = '10.200.0.1';

export const addressOf = (octet) => `10.200.0.${octet}`;
export const podRangeOf = (octet) => `10.244.${octet}.0/24`;

/** Makes the network namespace /run/netns/NAME, plugged into the bridge, with a route to its pods. */
export async function plugIn(name, octet) {
  await shell(`
    ip netns add ${name}
    ip link add port${octet} type veth peer name eth0 netns ${name}
    ip link set port${octet} master br0 up
    ip route replace ${podRangeOf(octet)} via ${addressOf(octet)}
    ip -n ${name} link set lo up
    ip -n ${name} addr add ${addressOf(octet)}/24 dev eth0
    ip -n ${name} link set eth0 up
    ip -n ${name} route add default via ${HUB}
    ip netns exec ${name} sysctl -qw net.ipv4.ip_forward=1`);
  return addressOf(octet);
}

export async function unplug(name, octet) {
  await shell(`ip link del port${octet}; ip netns del ${name}; ip neigh flush to ${addressOf(octet)}`);
}
