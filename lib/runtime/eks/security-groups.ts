import { EC2Client, paginateDescribeSecurityGroups, type Instance, type IpPermission } from '@aws-sdk/client-ec2';
import { BlockList } from 'node:net';
import type { ClientConfig } from '../aws/session';

/** The ports on which today's nodes reach each other, and on which they and nodes in `planned` would not. */
export async function cutOffPorts(
  config: ClientConfig,
  instances: readonly Instance[],
  planned: readonly string[],
): Promise<string[]> {
  const groupsOf = ({ SecurityGroups = [] }: Instance) => SecurityGroups.map(({ GroupId = '' }) => GroupId).sort();
  const kinds = [...new Map(instances.map((instance) => [groupsOf(instance).join(), instance])).values()];
  if (kinds.length === 0) return [];

  const rules = new Map<string | undefined, IpPermission[]>();
  const Filters = [{ Name: 'group-id', Values: [...new Set([...planned, ...kinds.flatMap(groupsOf)])] }];
  for await (const page of paginateDescribeSecurityGroups({ client: new EC2Client(config) }, { Filters })) {
    for (const { GroupId, IpPermissions = [] } of page.SecurityGroups ?? []) rules.set(GroupId, IpPermissions);
  }

  return kinds.flatMap((instance) => {
    // A new node's address is not known yet. It will be in the same VPC, so an old node's stands in for it.
    const admitted = (to: readonly string[], from: readonly string[]) =>
      to.flatMap((id) => rules.get(id) ?? []).filter((rule) => admits(rule, from, instance.PrivateIpAddress));
    const theirs = groupsOf(instance);
    const directions = [admitted(theirs, planned), admitted(planned, theirs)];
    const closed = admitted(theirs, theirs).filter(
      (needed) => !directions.every((open) => open.some((rule) => covers(rule, needed))),
    );
    if (closed.length === 0) return [];
    const ports = [...new Set(closed.map(portsOf))].join(', ');
    return `would be cut off from the nodes in ${theirs.join(' and ')} (${ports}). Add their groups to securityGroupIds.`;
  });
}

function admits({ UserIdGroupPairs = [], IpRanges = [] }: IpPermission, groups: readonly string[], address?: string) {
  const ranges = new BlockList();
  for (const { CidrIp = '' } of IpRanges) {
    const [network = '', prefix] = CidrIp.split('/');
    ranges.addSubnet(network, Number(prefix));
  }
  return UserIdGroupPairs.some(({ GroupId = '' }) => groups.includes(GroupId)) || (!!address && ranges.check(address));
}

function covers(rule: IpPermission, { IpProtocol, FromPort = 0, ToPort = 0 }: IpPermission): boolean {
  if (rule.IpProtocol === '-1') return true;
  return rule.IpProtocol === IpProtocol && (rule.FromPort ?? 0) <= FromPort && (rule.ToPort ?? 0) >= ToPort;
}

function portsOf({ IpProtocol, FromPort, ToPort }: IpPermission): string {
  if (IpProtocol === '-1') return 'all traffic';
  return `${IpProtocol} ${FromPort === ToPort ? FromPort : `${FromPort}-${ToPort}`}`;
}
