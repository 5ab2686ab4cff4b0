import { NODES_RULE, type AllowGoal } from '../../contracts/linode';
import { EvenkeelError } from '../../util/errors';
import { say } from '../progress';
import type { Linode } from './api';

const MOST_ADDRESSES = 255;

interface Rules {
  readonly inbound: { label: string; addresses: { ipv4?: string[] } }[];
  readonly outbound: unknown[];
  readonly inbound_policy: string;
  readonly outbound_policy: string;
}

/** Lets nodes through the API server's firewall. Terraform would shut an old node out before its pods had moved. */
export async function allowNodes(linode: Linode, { firewall, addresses, exactly }: AllowGoal): Promise<void> {
  const path = `/networking/firewalls/${firewall}/rules`;
  const rules = await linode.call<Rules>('GET', path);
  const rule = rules?.inbound.find(({ label }) => label === NODES_RULE);
  if (!rules || !rule) {
    throw new EvenkeelError(
      `Firewall ${firewall} is gone, or has no rule ${NODES_RULE}. Check that LINODE_TOKEN is for the cluster's account, and apply again.`,
    );
  }
  const before = rule.addresses.ipv4 ?? [];
  const ipv4 = [...new Set([...(exactly ? [] : before), ...addresses.map((address) => `${address}/32`)])].sort();
  if (ipv4.length > MOST_ADDRESSES) {
    throw new EvenkeelError(
      `Old and new nodes together are ${ipv4.length}, and a firewall rule holds ${MOST_ADDRESSES}. Change fewer pools at once.`,
    );
  }
  if (ipv4.join() === before.toSorted().join()) return;
  rule.addresses = { ipv4 };
  const { inbound, outbound, inbound_policy, outbound_policy } = rules;
  await linode.call('PUT', path, { inbound, outbound, inbound_policy, outbound_policy });
  say(`The API's firewall admits ${ipv4.length} addresses as the cluster's own.`);
}
