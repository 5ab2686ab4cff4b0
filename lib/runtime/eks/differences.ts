// How a pool's nodes differ from nodes that evenkeel did not make, in ways that a pod would notice only once it had moved.
import type { Instance } from '@aws-sdk/client-ec2';
import type { Cluster } from '@aws-sdk/client-eks';
import { POOL_LABEL } from '../../contracts/cutover';
import type { NodeTraits, PoolGoal } from '../../contracts/eks';
import { instanceIdOf } from '../aws/groups';
import { describeInstances } from '../aws/instances';
import { nameInArn, policiesOf, roleOfProfile } from '../aws/roles';
import type { ClientConfig } from '../aws/session';
import type { Blocker, Move } from '../cutover/classify';
import { describe } from '../cutover/owners';
import { requiredAffinityOf, requirementsOf, tolerates } from '../cutover/selectors';
import type { V1Node } from '../kube/objects';
import { isGroupGoal } from './locate';
import { cutOffPorts } from './security-groups';

/** A node gets these labels from its kubelet or from AWS, whichever group it is in. */
const GIVEN_LABEL = /^(([\w-]+\.)*kubernetes\.io|topology\.[\w.-]+)\//;
/** Those among them that only a group's own settings give. */
const CHOSEN_LABEL = /^(node-role\.kubernetes\.io\/|(node|kubelet)\.kubernetes\.io\/(?!instance-type$))/;
/** Karpenter gives these to every node of its own, and EKS to every managed one. */
const KARPENTER_LABEL = /^karpenter\.(sh\/capacity-type|k8s\.aws\/instance-)/;
const MANAGED_LABEL = /^eks\.amazonaws\.com\/capacityType$/;
const PASSING_TAINT = /^(node\.(cloudprovider\.)?kubernetes\.io|karpenter\.sh|evenkeel)\/|ClusterAutoscaler$/;
/** Many tools give a node the wider of two policies for pulling images, and a node needs only the narrower. */
const ENOUGH: Readonly<Record<string, string>> = {
  AmazonEC2ContainerRegistryReadOnly: 'AmazonEC2ContainerRegistryPullOnly',
};

interface Nodes {
  readonly all: readonly V1Node[];
  /** The nodes that the pool empties, and the moves of their pods. */
  readonly from: readonly V1Node[];
  readonly moves: readonly Move[];
}

export async function differences(
  config: ClientConfig,
  cluster: Cluster,
  goal: PoolGoal,
  { all, from, moves }: Nodes,
): Promise<Blocker[]> {
  const { pool, traits } = goal;
  if (!traits) return [];
  const isForeign = ({ metadata }: V1Node) => !metadata?.labels?.[POOL_LABEL];
  const taken = from.filter(isForeign);
  const isFirst = !all.some(({ metadata }) => metadata?.labels?.[POOL_LABEL] === pool);
  const neighbours = taken.length > 0 || isFirst ? all.filter(isForeign) : [];
  const instances = await describeInstances(config, neighbours.map(instanceIdOf).filter(Boolean));
  const old = instances.filter(({ InstanceId }) => taken.some((node) => instanceIdOf(node) === InstanceId));
  const clusterGroup = traits.inClusterGroup ? cluster.resourcesVpcConfig?.clusterSecurityGroupId : undefined;
  const leaving = moves.filter(({ pod }) => taken.some(({ metadata }) => metadata?.name === pod.spec?.nodeName));

  const found = {
    securityGroups: await cutOffPorts(config, instances, [
      ...traits.securityGroupIds,
      ...(clusterGroup ? [clusterGroup] : []),
    ]),
    imdsHopLimit: lostMetadata(old, traits),
    role: await lostPolicies(config, old, traits),
    labels: lostLabels(taken, leaving, traits, goal),
    taints: otherTaints(taken, leaving, traits),
  };
  return Object.entries(found).flatMap(([what, problems]) =>
    [...new Set(problems)].map((problem): Blocker => ({
      subject: `Pool ${pool}`,
      problem,
      override: ['differences', `${pool}/${what}`],
    })),
  );
}

function lostMetadata(old: readonly Instance[], { imdsHopLimit }: NodeTraits): string[] {
  const open = old.some(
    ({ MetadataOptions: { HttpEndpoint, HttpTokens, HttpPutResponseHopLimit = 1 } = {} }) =>
      HttpEndpoint !== 'disabled' && (HttpTokens === 'optional' || HttpPutResponseHopLimit > 1),
  );
  if (!open || imdsHopLimit > 1) return [];
  return [
    "keeps pods from the instance metadata and the node's role, which they reach on the old nodes. Set imdsHopLimit: 2. The new nodes answer only clients that use IMDSv2.",
  ];
}

async function lostPolicies(config: ClientConfig, old: readonly Instance[], traits: NodeTraits): Promise<string[]> {
  const own = traits.roleArn ? nameInArn(traits.roleArn) : undefined;
  const problems: string[] = [];
  for (const profile of new Set(old.flatMap(({ IamInstanceProfile }) => IamInstanceProfile?.Arn ?? []))) {
    const role = await roleOfProfile(config, profile);
    if (!role || role === own) continue;
    const has = own ? await policiesOf(config, own) : (traits.policyArns ?? []).map(nameInArn);
    const lost = (await policiesOf(config, role)).filter(
      (name) => !has.includes(name) && !has.includes(ENOUGH[name] ?? ''),
    );
    if (lost.length === 0) continue;
    problems.push(
      `lacks ${lost.join(', ')}, which the old nodes have through the role ${role}. ${own ? `Attach them to ${own}` : 'Add them to nodePolicyArns'}.`,
    );
  }
  return problems;
}

function lostLabels(old: readonly V1Node[], moves: readonly Move[], { labels }: NodeTraits, goal: PoolGoal): string[] {
  const isGiven = (key: string) =>
    (GIVEN_LABEL.test(key) && !CHOSEN_LABEL.test(key)) ||
    (isGroupGoal(goal) ? goal.managed && MANAGED_LABEL.test(key) : KARPENTER_LABEL.test(key));
  return moves.flatMap(({ pod, owner }) => {
    const { spec } = pod;
    const has = old.find(({ metadata }) => metadata?.name === spec?.nodeName)?.metadata?.labels ?? {};
    const required = requirementsOf(requiredAffinityOf(pod));
    const wanted = [
      ...Object.entries(spec?.nodeSelector ?? {}).map(([key, value]) => ({ key, values: [value] })),
      ...required.filter(({ key, operator }) => key in has && (operator === 'In' || operator === 'Exists')),
    ];
    return wanted
      .filter(({ key }) => !isGiven(key))
      .filter(({ key, values }) => !(key in labels && (values?.includes(labels[key] ?? '') ?? true)))
      .map(({ key }) => `lacks the label ${key}=${has[key]}, by which ${describe(owner)} chooses its nodes.`);
  });
}

function otherTaints(old: readonly V1Node[], moves: readonly Move[], { taints }: NodeTraits): string[] {
  const barred = moves.flatMap(({ pod, owner }) =>
    taints
      .filter((taint) => !tolerates(pod, taint))
      .map(({ key }) => `has the taint ${key}, which ${describe(owner)} does not tolerate.`),
  );
  const dropped = old
    .flatMap(({ spec }) => spec?.taints ?? [])
    .filter(({ key }) => !PASSING_TAINT.test(key) && !taints.some((taint) => taint.key === key))
    .map(({ key }) => `lacks the taint ${key}, which keeps other pods off the old nodes.`);
  return [...barred, ...dropped];
}
