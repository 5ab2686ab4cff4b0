import type { Cluster } from '@aws-sdk/client-eks';
import type { EksGoal } from '../../contracts/eks';
import { compareVersions, stepProblem } from '../../kubernetes/version-skew';
import { messageOf } from '../../util/errors';
import { connect } from '../aws/eks';
import type { ClientConfig } from '../aws/session';
import { awaitFreeLease } from '../cutover/lease';
import { listNodes } from '../cutover/nodes';
import type { V1Node } from '../kube/objects';
import { changedKey, laggingNodeGroups, unfitAddons } from './cluster-checks';
import { driftingKarpenterPools, karpenterPoolProblems, outdatedKarpenter } from './karpenter-checks';
import { poolProblems } from './pool-checks';
import { crowdedSubnets } from './subnet-checks';
import { failingInsights, removedApis, skewedNodes, type Finding } from './upgrade-checks';

/**
 * Everything that stands in the way of taking a running cluster to `goal`. This changes nothing. `isAlsoOld` picks
 * nodes to treat as due for replacement, besides those of the goal's pools.
 */
export async function preflight(
  config: ClientConfig,
  cluster: Cluster,
  goal: EksGoal,
  isAlsoOld = (_node: V1Node) => false,
): Promise<Finding[]> {
  const { version: live = '' } = cluster;
  const pinned = goal.version ?? live;
  const target = goal.raises && compareVersions(pinned, live) < 0 ? live : pinned;
  const direction = compareVersions(target, live);
  const findings = changedKey(cluster, goal);
  // Terraform checks the version when it plans, but the cluster may have changed since a saved plan was made.
  const skip = stepProblem(live, target);
  if (skip) findings.push({ subject: `Cluster ${goal.cluster}`, problem: `cannot go to ${target}: ${skip}` });
  if (direction !== 0) {
    findings.push(...(await crowdedSubnets(config, cluster)));
    findings.push(...(await failingInsights(config, goal.cluster, target, direction < 0)));
  }
  if (direction > 0) {
    findings.push(...(await unfitAddons(config, goal, target)), ...(await laggingNodeGroups(config, cluster)));
  }

  const kube = await connect(config, cluster);
  kube.patienceSeconds = 15;
  const nodes = await listNodes(kube).catch((error: unknown) => {
    const problem = `cannot be read from here, and the cutover needs it. ${messageOf(error)} Check the endpoint's allowed ranges and your access entry.`;
    findings.push({ subject: 'The Kubernetes API', problem, override: ['unreachableApi', 'true'] });
  });
  if (!nodes) return findings;

  await awaitFreeLease(kube);
  if (direction !== 0) findings.push(...skewedNodes(nodes, target), ...(await driftingKarpenterPools(kube, nodes)));
  if (direction > 0) findings.push(...(await removedApis(kube, target)));
  if (direction > 0 && !goal.installsKarpenter) findings.push(...(await outdatedKarpenter(kube, target)));
  findings.push(...(await karpenterPoolProblems(kube, goal)));
  findings.push(...(await poolProblems(config, kube, cluster, goal, { all: nodes, alsoOld: nodes.filter(isAlsoOld) })));
  return findings;
}
