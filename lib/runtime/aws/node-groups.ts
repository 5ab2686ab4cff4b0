import { DescribeNodegroupCommand, EKSClient, paginateListNodegroups, type Nodegroup } from '@aws-sdk/client-eks';
import { unlessGone, type ClientConfig } from './session';

export async function describeNodeGroup(
  config: ClientConfig,
  clusterName: string,
  nodegroupName: string,
): Promise<Nodegroup | undefined> {
  const call = new EKSClient(config).send(new DescribeNodegroupCommand({ clusterName, nodegroupName }));
  return (await unlessGone(call, 'ResourceNotFoundException'))?.nodegroup;
}

export async function listNodeGroups(config: ClientConfig, clusterName: string): Promise<Nodegroup[]> {
  const found: Nodegroup[] = [];
  for await (const { nodegroups = [] } of paginateListNodegroups({ client: new EKSClient(config) }, { clusterName })) {
    for (const name of nodegroups) {
      const group = await describeNodeGroup(config, clusterName, name);
      if (group && group.status !== 'DELETING') found.push(group);
    }
  }
  return found;
}

/** The Auto Scaling groups that EKS runs a managed node group with. */
export function groupsBehind(group: Nodegroup | undefined): string[] {
  return group?.resources?.autoScalingGroups?.map(({ name = '' }) => name) ?? [];
}
