// The calls that resize a group or end its machines, for a pool that serves and for its predecessors alike.
import { UpdateNodegroupConfigCommand, type UpdateNodegroupConfigRequest } from '@aws-sdk/client-eks';
import { runUpdate } from '../aws/updates';
import { nameOf } from '../cutover/nodes';
import type { V1Node } from '../kube/objects';
import { say } from '../progress';
import { claimsOf, NODE_CLAIMS } from './karpenter-objects';
import { awaitCloud, type World } from './world';

/** Gives the reason to try again, if there is one. */
export async function terminate({ groups }: World, id: string, group: string, shrink: boolean) {
  const refusal = await groups.terminate(id, shrink);
  if (!refusal) say(`Terminated instance ${id} of ${group}.`);
  return refusal && `Instance ${id} of ${group} cannot be terminated yet: ${refusal}`;
}

export async function configureNodeGroup(
  { config, cluster, groups }: World,
  nodegroupName: string,
  change: Pick<UpdateNodegroupConfigRequest, 'scalingConfig' | 'taints'>,
): Promise<void> {
  await runUpdate(config, `node group ${nodegroupName}`, { name: cluster, nodegroupName }, (client) =>
    client.send(new UpdateNodegroupConfigCommand({ clusterName: cluster, nodegroupName, ...change })),
  );
  groups.forget();
}

/** Has Karpenter end the emptied nodes of a NodePool, and waits until it has. */
export function deleteClaims(world: World, pool: string, emptied: readonly V1Node[]): Promise<void> {
  const names = new Set<string | undefined>(emptied.map(nameOf));
  return awaitCloud(world, async () => {
    const due = (await claimsOf(world.kube, pool)).filter(({ status }) => names.has(status?.nodeName));
    for (const { metadata } of due.filter(({ metadata }) => !metadata.deletionTimestamp)) {
      await world.kube.delete(`${NODE_CLAIMS}/${metadata.name}`);
      say(`Deleted the NodeClaim ${metadata.name}.`);
    }
    return due.length > 0 ? `Waiting for Karpenter to end old nodes of ${pool} (left: ${due.length}).` : undefined;
  });
}
