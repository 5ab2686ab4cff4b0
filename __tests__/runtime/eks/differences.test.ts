import { IAMClient } from '@aws-sdk/client-iam';
import { differences } from '../../../lib/runtime/eks/differences';
import { config, fakeAws } from './fake-aws';

afterEach(() => void jest.restoreAllMocks());

const from = (GroupId, IpProtocol = '-1', FromPort?, ToPort = FromPort) => ({
  IpProtocol,
  FromPort,
  ToPort,
  UserIdGroupPairs: [{ GroupId }],
});
/** As terraform-aws-eks makes them: nodes are in a group of their own, and not in the cluster's. */
const RULES = { nodes: [from('nodes', 'udp', 53), from('nodes', 'tcp', 1025, 65535)], cluster: [from('cluster')] };
const SAME = {
  ...{ securityGroupIds: ['nodes'], inClusterGroup: false, imdsHopLimit: 2, roleArn: 'arn:role/old' },
  ...{ labels: { tier: 'web' }, taints: [{ key: 'team', value: 'a', effect: 'NoSchedule' }] },
};

async function compare(traits, rules = {}) {
  const instance = {
    ...{ InstanceId: 'i-1', PrivateIpAddress: '10.0.1.5', SecurityGroups: [{ GroupId: 'nodes' }] },
    MetadataOptions: { HttpTokens: 'required', HttpPutResponseHopLimit: 2 },
    IamInstanceProfile: { Arn: 'arn:instance-profile/path/old' },
  };
  const policies = ['AmazonEC2ContainerRegistryReadOnly', 'uploads'].map((PolicyName) => ({ PolicyName }));
  const answers = {
    DescribeInstances: () => ({ Reservations: [{ Instances: [instance] }] }),
    DescribeSecurityGroups: () => ({
      SecurityGroups: Object.entries({ ...RULES, ...rules }).map(([GroupId, IpPermissions]) => ({
        GroupId,
        IpPermissions,
      })),
    }),
    GetInstanceProfile: ({ InstanceProfileName }) => ({
      InstanceProfile: { Roles: [{ RoleName: InstanceProfileName }] },
    }),
    ListAttachedRolePolicies: () => ({ AttachedPolicies: policies }),
    ListRolePolicies: () => ({}),
  };
  fakeAws(answers, IAMClient);
  const node = {
    metadata: { name: 'old', labels: { tier: 'web', unused: 'x', 'kubernetes.io/os': 'linux' } },
    spec: {
      providerID: 'aws:///a/i-1',
      taints: [...SAME.taints, { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' }],
    },
  };
  const spec = {
    nodeName: 'old',
    nodeSelector: { tier: 'web', 'kubernetes.io/os': 'linux' },
    tolerations: [{ key: 'team', value: 'a' }],
  };
  const moves: any = [{ pod: { spec }, owner: { kind: 'Deployment', namespace: 'shop', name: 'web' } }];
  const cluster = { resourcesVpcConfig: { clusterSecurityGroupId: 'cluster' } };
  const goal: any = { pool: 'main', traits: { ...SAME, ...traits } };
  const found = await differences(config, cluster, goal, { all: [node], from: [node], moves });
  return found.map(({ override, problem }) => `${override[1]}: ${problem}`);
}

test('a pool like the nodes that it takes over has no differences', async () => {
  expect(await compare({})).toEqual([]);
});

test.each([
  [{ securityGroupIds: [], inClusterGroup: true }, /^main\/securityGroups: .* nodes \(udp 53, tcp 1025-65535\)/],
  [{ imdsHopLimit: 1 }, /^main\/imdsHopLimit/],
  [
    { roleArn: null, policyArns: ['arn:policy/AmazonEC2ContainerRegistryPullOnly'] },
    /^main\/role: lacks uploads, which/,
  ],
  [{ labels: { tier: 'batch' } }, /^main\/labels: lacks the label tier=web, by which Deployment shop\/web/],
  [{ taints: [] }, /^main\/taints: lacks the taint team/],
  [{ taints: [{ key: 'team', value: 'b', effect: 'NoSchedule' }] }, /^main\/taints: .* does not tolerate/],
])('one with %j has one', async (traits, difference) => {
  expect(await compare(traits)).toEqual([expect.stringMatching(difference)]);
});

test('other security groups will do only if each side admits the other', async () => {
  const other = { securityGroupIds: [], inClusterGroup: true };
  const wholeNetwork = { IpProtocol: '-1', IpRanges: [{ CidrIp: '10.0.0.0/16' }] };
  expect(await compare(other, { nodes: [wholeNetwork] })).toHaveLength(1);
  expect(await compare(other, { nodes: [wholeNetwork], cluster: [from('nodes')] })).toEqual([]);
});
