import { EC2Client, paginateDescribeInstances } from '@aws-sdk/client-ec2';
import { COLOUR_LABEL } from '../contracts/cutover';
import type { AwsSettings, EksGoal, GroupGoal } from '../contracts/eks';
import { connect, describeCluster } from '../runtime/aws/eks';
import { GroupReader } from '../runtime/aws/group-reader';
import { clientConfig, type ClientConfig } from '../runtime/aws/session';
import { groupsBehind, sortInstances, type Member } from '../runtime/aws/sort-instances';
import { isNodeReady, listNodes, nameOf } from '../runtime/cutover/nodes';
import type { AppliedStack, Finding } from './area';

/** The control plane and each node, against the pins. */
export async function inspectCluster(aws: AwsSettings, goal: EksGoal, stack: AppliedStack): Promise<Finding[]> {
  const [config, fix, subject] = [clientConfig(aws), stack.command('apply'), `Cluster ${goal.cluster}`];
  const cluster = await describeCluster(config, goal.cluster);
  if (!cluster) return [{ subject, state: 'broken', detail: 'missing', fix }];
  const findings: Finding[] = [
    (goal.version ?? cluster.version) === cluster.version
      ? { subject, state: 'ok', detail: `${cluster.version}` }
      : { subject, state: 'pending', detail: `${cluster.version}; pinned to ${goal.version}`, fix },
  ];

  const kube = await connect(config, cluster);
  kube.patienceSeconds = 3;
  const nodes = await listNodes(kube);
  const groups = new GroupReader(config);
  for (const pool of goal.groups) {
    const others = [...pool.parked, ...pool.foreignGroups];
    for (const name of pool.managedGroups) others.push(...(await groupsBehind(config, goal.cluster, name)));
    const { current, old } = await sortInstances(groups, pool, others, nodes);
    const images = await imagesOf(config, [pool.group, ...others]);
    for (const member of [...current, ...old]) {
      findings.push(judge(member, images.get(member.id), old.includes(member) ? { pool, fix } : undefined));
    }
  }
  return findings;
}

function judge(
  { id, group, node }: Member,
  image = 'unknown image',
  stale?: { pool: GroupGoal; fix: string },
): Finding {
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

async function imagesOf(config: ClientConfig, groups: string[]): Promise<Map<string | undefined, string | undefined>> {
  const images = new Map<string | undefined, string | undefined>();
  const Filters = [{ Name: 'tag:aws:autoscaling:groupName', Values: groups }];
  for await (const { Reservations = [] } of paginateDescribeInstances({ client: new EC2Client(config) }, { Filters })) {
    for (const { InstanceId, ImageId } of Reservations.flatMap(({ Instances = [] }) => Instances))
      images.set(InstanceId, ImageId);
  }
  return images;
}
