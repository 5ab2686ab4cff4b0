import type { AwsSettings, EksGoal } from '../contracts/eks';
import { compareVersions, stepProblem } from '../kubernetes/version-skew';
import { connect, describeCluster } from '../runtime/aws/eks';
import { checkAccount, clientConfig, explainingAws } from '../runtime/aws/session';
import { runConfirmedStep } from '../runtime/confirmed';
import type { Blocker } from '../runtime/cutover/classify';
import { awaitFreeLease } from '../runtime/cutover/lease';
import { listNodes } from '../runtime/cutover/nodes';
import { refuseIfBlocked } from '../runtime/cutover/plan';
import { poolProblems } from '../runtime/eks/pool-checks';
import { crowdedSubnets } from '../runtime/eks/subnet-checks';
import {
  driftingKarpenterPools,
  failingInsights,
  notAllowed,
  removedApis,
  skewedNodes,
} from '../runtime/eks/upgrade-checks';
import { say } from '../runtime/progress';
import { messageOf } from '../util/errors';

runConfirmedStep<EksGoal, { aws: AwsSettings }>(({ goal, secrets }) =>
  explainingAws(async () => {
    const config = clientConfig(secrets.aws ?? {});
    await checkAccount(config, goal.account);
    const cluster = await describeCluster(config, goal.cluster);
    if (!cluster?.endpoint) return say('The cluster is new, so there is nothing to check.');

    const { version: live = '' } = cluster;
    const target = goal.version ?? live;
    const direction = compareVersions(target, live);
    const blockers: Blocker[] = [];
    // A saved plan may be older than the cluster.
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
    refuseIfBlocked(notAllowed(blockers, goal.cutover.allow));
    say('Preflight found nothing in the way.');
  }),
);
