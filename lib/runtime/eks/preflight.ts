import type { Cluster } from '@aws-sdk/client-eks';
import type { EksGoal } from '../../contracts/eks';
import { compareVersions, stepProblem } from '../../kubernetes/version-skew';
import { messageOf } from '../../util/errors';
import { connect } from '../aws/eks';
import type { ClientConfig } from '../aws/session';
import type { Blocker } from '../cutover/classify';
import { awaitFreeLease } from '../cutover/lease';
import { listNodes } from '../cutover/nodes';
import { poolProblems } from './pool-checks';
import { crowdedSubnets } from './subnet-checks';
import { driftingKarpenterPools, failingInsights, removedApis, skewedNodes } from './upgrade-checks';

/** Everything that stands in the way of taking a running cluster to `goal`. This changes nothing. */
export async function findBlockers(config: ClientConfig, cluster: Cluster, goal: EksGoal): Promise<Blocker[]> {
  const { version: live = '' } = cluster;
  const target = goal.version ?? live;
  const direction = compareVersions(target, live);
  const blockers: Blocker[] = [];
  // Terraform checks the version when it plans, but the cluster may have changed since a saved plan was made.
  const skip = stepProblem(live, target);
  if (skip) blockers.push({ subject: `Cluster ${goal.cluster}`, problem: `cannot follow its pin: ${skip}` });
  if (direction !== 0) {
    blockers.push(...(await crowdedSubnets(config, cluster)));
    blockers.push(...(await failingInsights(config, goal.cluster, target, direction < 0)));
  }

  const kube = await connect(config, cluster);
  kube.patienceSeconds = 15;
  const nodes = await listNodes(kube).catch((error: unknown) => {
    const problem = `cannot be read from here, and the cutover needs it. ${messageOf(error)} Check the endpoint's allowed ranges and your access entry.`;
    blockers.push({ subject: 'The Kubernetes API', problem, override: ['unreachableApi', 'true'] });
  });
  if (nodes) {
    await awaitFreeLease(kube);
    if (direction !== 0) blockers.push(...skewedNodes(nodes, target), ...(await driftingKarpenterPools(kube, nodes)));
    if (direction > 0) blockers.push(...(await removedApis(kube, target)));
    blockers.push(...(await poolProblems(config, kube, goal, nodes)));
  }
  return blockers;
}
