import { CUTOVER_DEFAULTS } from '../contracts/cutover';
import type { AwsSettings, EksGoal } from '../contracts/eks';
import { minorOf } from '../kubernetes/version-skew';
import { connect, describeCluster } from '../runtime/aws/eks';
import { Groups } from '../runtime/aws/groups';
import { checkAccount, clientConfig, explainingAws } from '../runtime/aws/session';
import { targetSetsIn } from '../runtime/aws/targets';
import { runConfirmedStep } from '../runtime/confirmed';
import { cutover } from '../runtime/cutover/cutover';
import { listNodes, nameOf } from '../runtime/cutover/nodes';
import { AwsBalancers } from '../runtime/eks/balancers';
import { GroupPool } from '../runtime/eks/group-pool';
import { say } from '../runtime/progress';
import { EvenkeelError } from '../util/errors';

runConfirmedStep<EksGoal, { aws: AwsSettings }>(({ goal, secrets }) =>
  explainingAws(async () => {
    if (goal.groups.length === 0) return;
    const config = clientConfig(secrets.aws ?? {});
    await checkAccount(config, goal.account);
    const cluster = await describeCluster(config, goal.cluster);
    if (!cluster) throw new EvenkeelError(`There is no EKS cluster called ${goal.cluster}.`);
    const kube = await connect(config, cluster);

    const { deregisterSeconds, nodeTimeoutSeconds: timeoutSeconds } = { ...CUTOVER_DEFAULTS, ...goal.cutover };
    const balancers = new AwsBalancers(
      () => targetSetsIn(config, cluster.resourcesVpcConfig?.vpcId),
      deregisterSeconds,
    );
    const world = { config, cluster: goal.cluster, kube, groups: new Groups(config), balancers, timeoutSeconds };
    await cutover(kube, await Promise.all(goal.groups.map((group) => GroupPool.of(world, group))), goal.cutover);

    const behind = (await listNodes(kube)).filter(
      ({ status }) => minorOf(status?.nodeInfo?.kubeletVersion ?? '') < minorOf(cluster.version ?? ''),
    );
    if (behind.length > 0) say(`Older than the control plane (${cluster.version}): ${behind.map(nameOf).join(', ')}.`);
  }),
);
