import { EC2Client, paginateDescribeSubnets, type Subnet } from '@aws-sdk/client-ec2';
import type { Cluster } from '@aws-sdk/client-eks';
import type { ClientConfig } from '../aws/session';
import type { Blocker } from '../cutover/classify';

/** EKS starts the new API servers beside the old ones, with interfaces of their own in two zones. */
const ADDRESSES = 5;
const ZONES = 2;

/** Whether the cluster's subnets have room for the control plane to change its version. */
export async function crowdedSubnets(config: ClientConfig, { name, resourcesVpcConfig }: Cluster): Promise<Blocker[]> {
  const ids = resourcesVpcConfig?.subnetIds ?? [];
  const subnets: Subnet[] = [];
  // The subnets are found by a filter, because asking by id fails if one of them has been deleted.
  const pages = paginateDescribeSubnets(
    { client: new EC2Client(config) },
    { Filters: [{ Name: 'subnet-id', Values: ids }] },
  );
  for await (const { Subnets = [] } of pages) subnets.push(...Subnets);

  const roomy = subnets.filter(({ AvailableIpAddressCount = 0 }) => AvailableIpAddressCount >= ADDRESSES);
  if (new Set(roomy.map(({ AvailabilityZone }) => AvailabilityZone)).size >= ZONES) return [];
  const counts = ids.map((id) => {
    const subnet = subnets.find(({ SubnetId }) => SubnetId === id);
    return subnet ? `${id} (${subnet.AvailabilityZone}) has ${subnet.AvailableIpAddressCount}` : `${id} is gone`;
  });
  const problem =
    `needs ${ADDRESSES} free addresses in a subnet of each of ${ZONES} zones to change its version, and ` +
    `${counts.join(', ')}. Free some, or give it other subnets in an apply of their own.`;
  return [{ subject: `Cluster ${name}`, problem }];
}
