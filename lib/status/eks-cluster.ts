import { compare } from 'semver';
import { COLOUR_LABEL, LAUNCH_LABEL } from '../contracts/cutover';
import type { AwsSettings, EksGoal, PoolGoal } from '../contracts/eks';
import { compareVersions } from '../kubernetes/version-skew';
import { listAddons } from '../runtime/aws/addons';
import { connect, describeCluster } from '../runtime/aws/eks';
import { GroupReader } from '../runtime/aws/group-reader';
import { describeInstances } from '../runtime/aws/instances';
import { clientConfig, type ClientConfig } from '../runtime/aws/session';
import type { Member } from '../runtime/aws/sort-instances';
import { supportWarning } from '../runtime/aws/support';
import { isNodeReady, listNodes, nameOf } from '../runtime/cutover/nodes';
import { BEFORE, NODE_POOLS, type KarpenterObject } from '../runtime/eks/karpenter-objects';
import { locate, sortPool } from '../runtime/eks/locate';
import type { Kube } from '../runtime/kube/client';
import type { AppliedStack, Finding } from './area';

/** The control plane, its add-ons and each node, against the pins. */
export async function inspectCluster(aws: AwsSettings, goal: EksGoal, stack: AppliedStack): Promise<Finding[]> {
  const [config, fix, subject] = [clientConfig(aws), stack.command('apply'), `Cluster ${goal.cluster}`];
  const cluster = await describeCluster(config, goal.cluster);
  if (!cluster) return [{ subject, state: 'broken', detail: 'missing', fix }];
  const findings: Finding[] = [
    meetsPin(goal, compareVersions(cluster.version ?? '', goal.version ?? cluster.version ?? ''))
      ? { subject, state: 'ok', detail: `${cluster.version}` }
      : { subject, state: 'pending', detail: `${cluster.version}; pinned to ${goal.version}`, fix },
  ];
  const support = await supportWarning(config, cluster.version ?? '');
  if (support) findings.push({ subject: `Support for ${goal.cluster}`, state: 'pending', detail: support });
  findings.push(...(await inspectAddons(config, goal, fix)));

  const kube = await connect(config, cluster);
  kube.patienceSeconds = 3;
  const nodes = await listNodes(kube);
  const groups = new GroupReader(config);
  // An apply does not see a NodePool that someone has edited, so the cutover must be made to run.
  const [step] = stack.steps('eks-cutover').filter((one) => one.goal.cluster === goal.cluster);
  const rewrite = step ? stack.command('apply', `-replace=${step.address}`) : fix;
  for (const pool of goal.karpenter ?? []) findings.push(await inspectNodePool(kube, pool, rewrite));
  for (const pool of [...goal.groups, ...(goal.karpenter ?? [])]) {
    const { current, old } = await sortPool(groups, pool, await locate(config, goal, pool), nodes);
    const instances = await describeInstances(
      config,
      [...current, ...old].map(({ id }) => id),
    );
    for (const member of [...current, ...old]) {
      const image = instances.find(({ InstanceId }) => InstanceId === member.id)?.ImageId;
      findings.push(judge(member, image, old.includes(member) ? { pool, fix } : undefined));
    }
  }
  return findings;
}

/** `order` compares a live version with its pin. The tool that made a cluster may take it past the pins. */
const meetsPin = ({ raises }: EksGoal, order: number) => order === 0 || (order > 0 && raises);

async function inspectAddons(config: ClientConfig, goal: EksGoal, fix: string): Promise<Finding[]> {
  const { cluster, addons } = goal;
  if (!addons) return [];
  return (await listAddons(config, cluster)).map(({ addonName = '', addonVersion: live = '', status = '', health }) => {
    const [subject, pinned = live] = [`Add-on ${addonName}`, addons[addonName]];
    if (/DEGRADED|FAILED/.test(status)) {
      return {
        subject,
        state: 'broken',
        detail: `${live}, ${status}: ${health?.issues?.[0]?.message ?? 'see the EKS console'}`,
      };
    }
    return meetsPin(goal, compare(live, pinned))
      ? { subject, state: 'ok', detail: live }
      : { subject, state: 'pending', detail: `${live}; pinned to ${pinned}`, fix };
  });
}

async function inspectNodePool(kube: Kube, { pool, launch, image }: PoolGoal, fix: string): Promise<Finding> {
  type Spec = { template: { metadata?: { labels?: Record<string, string> } } };
  const [subject, live] = [`NodePool ${pool}`, await kube.get<KarpenterObject<Spec>>(`${NODE_POOLS}/${pool}`)];
  if (!live) return { subject, state: 'broken', detail: 'missing', fix };
  if (live.metadata.annotations?.[BEFORE]) {
    return {
      subject,
      state: 'pending',
      detail: 'held by a cutover that has not finished, with no disruption and no limits',
      fix,
    };
  }
  const isCurrent = live.spec.template.metadata?.labels?.[LAUNCH_LABEL] === launch;
  return isCurrent
    ? { subject, state: 'ok', detail: image }
    : { subject, state: 'pending', detail: `to launch ${image}`, fix };
}

function judge({ id, group, node }: Member, image = 'unknown image', stale?: { pool: PoolGoal; fix: string }): Finding {
  if (!node) return { subject: `Instance ${id}`, state: 'pending', detail: `${group}, ${image}, has not joined` };
  const colour = node.metadata?.labels?.[COLOUR_LABEL];
  const facts = [colour ? `${group} (${colour})` : group, node.status?.nodeInfo?.kubeletVersion, image];
  if (node.spec?.unschedulable) facts.push('cordoned');
  const [subject, detail] = [`Node ${nameOf(node)}`, facts.join(', ')];
  if (!isNodeReady(node)) return { subject, state: 'broken', detail: `${detail}, not Ready` };
  if (!stale) return { subject, state: 'ok', detail };
  const { pool, fix } = stale;
  return {
    subject,
    state: 'pending',
    detail: `${detail}; to be replaced by ${pool.colour}, ${pool.version}, ${pool.image}`,
    fix,
  };
}
