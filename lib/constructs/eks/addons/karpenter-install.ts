import { interpolate } from '../../../terraform/template';
import { shorten } from '../../../util/hash';
import type { JsonObject } from '../../../util/json';
import { actions, role, trustServiceAccount } from '../aws/iam';
import type { ClusterCore } from '../cluster-core';
import type { Installer } from './charts';

/** The events after which an instance ends or should be left, by their source. */
const INTERRUPTIONS = {
  health: { source: ['aws.health'], 'detail-type': ['AWS Health Event'] },
  instances: {
    source: ['aws.ec2'],
    'detail-type': [
      'EC2 Spot Instance Interruption Warning',
      'EC2 Instance Rebalance Recommendation',
      'EC2 Instance State-change Notification',
      'EC2 Capacity Reservation Instance Interruption Warning',
    ],
  },
};

/** Installs Karpenter, and gives its release's address. `oidc` is an address, and `nodeRole` an expression for an ARN. */
export function installKarpenter(core: ClusterCore, installer: Installer, oidc: string, nodeRole: string): string {
  const { queue, wiring } = interruptionQueue(core);
  const { address, grants } = role(core.blocks, 'karpenter', {
    trust: trustServiceAccount(oidc, 'karpenter'),
    allows: permissions(core, queue, nodeRole),
    tags: core.tags,
  });
  // Helm installs the definitions in Karpenter's own chart only once. This chart upgrades them.
  const definitions = installer.release('karpenter', {}, [], 'karpenter-crd');
  const values = {
    serviceAccount: { name: 'karpenter', annotations: { 'eks.amazonaws.com/role-arn': interpolate(`${address}.arn`) } },
    settings: { clusterName: core.name, interruptionQueue: interpolate(`${queue}.name`), eksControlPlane: true },
    controller: { resources: { requests: { cpu: '250m', memory: '1Gi' } } },
  };
  return installer.release('karpenter', values, [definitions, ...grants, ...wiring]);
}

function interruptionQueue({ blocks, tags }: ClusterCore) {
  const name_prefix = `${shorten(blocks.name, 26)}-karpenter-`;
  const queue = blocks.resource('aws_sqs_queue', 'karpenter', {
    name_prefix,
    // A Spot instance has ended by then.
    message_retention_seconds: 300,
    sqs_managed_sse_enabled: true,
    tags,
  });
  const arn = interpolate(`${queue}.arn`);
  const json = (part: string, value: JsonObject) => interpolate(`jsonencode(${blocks.local(part, value)})`);
  const wiring = Object.entries(INTERRUPTIONS).map(([source, pattern]) => {
    const part = `karpenter_${source}`;
    const rule = blocks.resource('aws_cloudwatch_event_rule', part, {
      name_prefix,
      event_pattern: json(part, pattern),
      tags,
    });
    return blocks.resource('aws_cloudwatch_event_target', part, { rule: interpolate(`${rule}.name`), arn });
  });
  const Statement = [
    { Effect: 'Allow', Principal: { Service: 'events.amazonaws.com' }, Action: 'sqs:SendMessage', Resource: arn },
  ];
  const policy = json('karpenter_queue', { Version: '2012-10-17', Statement });
  wiring.push(blocks.resource('aws_sqs_queue_policy', 'karpenter', { queue_url: interpolate(`${queue}.url`), policy }));
  return { queue, wiring };
}

/** Karpenter may launch and end only what is tagged as this cluster's. It makes no instance profile: pools bring theirs. */
function permissions({ aws, name }: ClusterCore, queue: string, nodeRole: string): JsonObject[] {
  const arn = (service: string, rest: string) => `arn:\${${aws.partition}}:${service}:\${${aws.region}}:${rest}`;
  const ec2 = (kinds: string) => kinds.split(' ').map((kind) => arn('ec2', `*:${kind}/*`));
  const ours = (tags: 'RequestTag' | 'ResourceTag', more = {}) => ({
    StringEquals: { [`aws:${tags}/kubernetes.io/cluster/${name}`]: 'owned', ...more },
    StringLike: { [`aws:${tags}/karpenter.sh/nodepool`]: '*' },
  });
  const launch = actions('ec2', 'RunInstances CreateFleet');
  const made = ec2('fleet instance volume network-interface launch-template spot-instances-request');
  const used = [
    arn('ec2', ':image/*'),
    arn('ec2', ':snapshot/*'),
    ...ec2('security-group subnet capacity-reservation placement-group'),
  ];
  const read = `CapacityReservations Images Instances InstanceStatus InstanceTypeOfferings InstanceTypes LaunchTemplates
    PlacementGroups SecurityGroups SpotPriceHistory Subnets`;
  return [
    { Action: launch, Resource: used },
    { Action: launch, Resource: ec2('launch-template'), Condition: ours('ResourceTag') },
    { Action: [...launch, 'ec2:CreateLaunchTemplate'], Resource: made, Condition: ours('RequestTag') },
    {
      Action: 'ec2:CreateTags',
      Resource: made,
      Condition: ours('RequestTag', { 'ec2:CreateAction': ['RunInstances', 'CreateFleet', 'CreateLaunchTemplate'] }),
    },
    {
      Action: 'ec2:CreateTags',
      Resource: ec2('instance'),
      Condition: {
        ...ours('ResourceTag'),
        'ForAllValues:StringEquals': { 'aws:TagKeys': ['eks:eks-cluster-name', 'karpenter.sh/nodeclaim', 'Name'] },
      },
    },
    {
      Action: actions('ec2', 'TerminateInstances DeleteLaunchTemplate'),
      Resource: ec2('instance launch-template'),
      Condition: ours('ResourceTag'),
    },
    { Action: 'iam:PassRole', Resource: interpolate(nodeRole) },
    { Action: actions('sqs', 'DeleteMessage GetQueueUrl ReceiveMessage'), Resource: interpolate(`${queue}.arn`) },
    { Action: 'eks:DescribeCluster', Resource: arn('eks', `\${${aws.id}}:cluster/${name}`) },
    { Action: 'ssm:GetParameter', Resource: arn('ssm', ':parameter/aws/service/*') },
    {
      Action: [
        ...actions('ec2', read.replace(/\w+/g, 'Describe$&')),
        ...actions('iam', 'GetInstanceProfile ListInstanceProfiles'),
        'pricing:GetProducts',
      ],
      Resource: '*',
    },
  ];
}
