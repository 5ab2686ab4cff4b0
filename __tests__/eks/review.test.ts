import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';

const change = (address, actions, before, after = before) => ({
  ...{ address, mode: 'managed', type: address.split('.')[0] },
  change: { actions, before, after: String(actions) === 'delete' ? null : after },
});
const judged = (...resource_changes) =>
  review(parsePlan(JSON.stringify({ format_version: '1.2', resource_changes }), 'plan'));
const step = (name, goal, covers = []) => ({ input: { evenkeel: 1, step: name, covers, goal } });

const CLUSTER = {
  ...{ name: 'prod', role_arn: 'arn:role/cluster', identity: [{ oidc: [{ issuer: 'https://oidc/1' }] }] },
  encryption_config: [{ provider: [{ key_arn: 'arn:key/1' }] }],
  vpc_config: [{ vpc_id: 'vpc-1', subnet_ids: ['subnet-1'], security_group_ids: ['sg-1'] }],
};

describe.each([
  ['aws_kms_key', { arn: 'arn:key/1' }],
  ['aws_iam_role', { arn: 'arn:role/cluster' }],
  ['aws_iam_openid_connect_provider', { url: 'oidc/1' }],
  ['aws_vpc', { id: 'vpc-1' }],
  ['aws_subnet', { id: 'subnet-1' }],
  ['aws_security_group', { id: 'sg-1' }],
])('%s', (type, values) => {
  const verdict = (actions, cluster, own = values) =>
    judged(change(`${type}.a`, actions, own), cluster).changes.find(({ address }) => address === `${type}.a`).verdict;

  test('cannot go while a cluster uses it, even one that the plan points elsewhere', () => {
    const repointed = change('aws_eks_cluster.prod', ['update'], CLUSTER, { name: 'prod' });
    expect(verdict(['delete'], repointed)).toBe('downtime');
    expect(verdict(['delete', 'create'], change('aws_eks_cluster.prod', ['no-op'], CLUSTER))).toBe('downtime');
  });

  test('is not blocked when it is unused, or goes with its cluster', () => {
    expect(verdict(['delete'], change('aws_eks_cluster.prod', ['no-op'], CLUSTER), { id: 'other' })).toBe('unknown');
    expect(verdict(['delete'], change('aws_eks_cluster.prod', ['delete'], CLUSTER))).toBe('unknown');
  });
});

test("the nodes' role cannot go, and a role that an add-on leaves can", () => {
  const role = change('aws_iam_role.a', ['delete'], { name: 'nodes', arn: 'arn:role/nodes' });
  expect(judged(role, change('aws_iam_instance_profile.a', ['no-op'], { role: 'nodes' })).blocked).toBe(true);
  const [was, is] = ['arn:role/nodes', 'arn:role/next'].map((service_account_role_arn) => ({
    service_account_role_arn,
  }));
  expect(judged(role, change('aws_eks_addon.a', ['update'], was, is)).blocked).toBe(false);
});

test.each([
  [['create', 'delete'], false],
  [['delete', 'create'], true],
])('a managed group that is replaced by %j beside a cutover is blocked: %s', (actions, blocked) => {
  const group = change('aws_eks_node_group.main["blue"]', actions, {
    scaling_config: [{ desired_size: 2, max_size: 3 }],
  });
  const cutover = change(
    'terraform_data.cutover',
    ['create'],
    null,
    step('eks-cutover', {}, ['aws_eks_node_group.main']),
  );
  expect(judged(group, cutover).blocked).toBe(blocked);
});

test('edits that do nothing are explained', () => {
  const sized = (main) => step('eks-preflight', { initialSizes: { main } });
  const { changes } = judged(
    change('terraform_data.preflight', ['update'], sized(3), sized(6)),
    change(
      'aws_eks_addon.dns',
      ['update'],
      { addon_name: 'coredns', tags: { 'evenkeel/values': 'true' } },
      { tags: {} },
    ),
  );
  expect(changes.map(({ cure }) => cure)).toEqual([
    'To add nodes, raise minSize.',
    'To go back to its defaults, give it {} in addonValues.',
  ]);
});
