import { CUTOVER_DEFAULTS } from '../../core/cutover-settings';
import type { AwsSettings, EksGoal } from '../../core/eks-goal';
import { EvenkeelError } from '../../core/errors';
import { minorOf } from '../../core/version-skew';
import { connect, describeCluster } from '../aws/eks';
import { Groups } from '../aws/groups';
import { checkAccount, clientConfig, explainingAws } from '../aws/session';
import { targetSetsIn } from '../aws/targets';
import { runConfirmedStep } from '../confirmed';
import { cutover } from '../cutover/cutover';
import { listNodes, nameOf } from '../cutover/nodes';
import { say } from '../progress';
import { AwsBalancers } from './balancers';
import { GroupPool } from './group-pool';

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
