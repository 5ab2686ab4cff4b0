// The real AWS provider plans against a state that is written here, so it calls no API.
import { join } from 'node:path';
import { scratch, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { reviewOf } from '../../lab/review';
import { terraform } from '../../lab/terraform';

const ROLE = 'arn:aws:iam::123456789012:role/lab';
const cluster = {
  version: '1.32',
  role_arn: ROLE,
  bootstrap_self_managed_addons: true,
  vpc_config: [{ subnet_ids: ['subnet-1'] }],
};
const group = {
  min_size: 2,
  max_size: 4,
  desired_capacity: 2,
  availability_zones: ['us-east-1a'],
  launch_configuration: 'one',
};
const managed = {
  cluster_name: 'c',
  node_role_arn: ROLE,
  subnet_ids: ['subnet-1'],
  instance_types: ['t3.small'],
  scaling_config: [{ min_size: 1, max_size: 2, desired_size: 2 }],
};

const CASES: [type: string, name: string, before: object, edit: object, said: RegExp][] = [
  ['aws_eks_cluster', 'next', cluster, { version: '1.33' }, /^rolls-safely: .*1.32 to 1.33/],
  ['aws_eks_cluster', 'skips', cluster, { version: '1.34' }, /^downtime: .*skips a minor version/],
  ['aws_eks_cluster', 'replaced', cluster, { role_arn: `${ROLE}2` }, /^downtime: .*replaced, because role_arn changed/],
  [
    'aws_autoscaling_group',
    'zeroed',
    group,
    { min_size: 0, max_size: 0, desired_capacity: 0 },
    /^downtime: .*0 nodes, with no cutover/,
  ],
  ['aws_autoscaling_group', 'renamed', group, { name: 'other' }, /^downtime: .*replaced, because name changed/],
  ['aws_autoscaling_group', 'grown', group, { max_size: 9 }, /^no-effect/],
  [
    'aws_autoscaling_group',
    'parked',
    { ...group, min_size: 0, max_size: 0, desired_capacity: 0 },
    { name: 'other' },
    /^no-effect/,
  ],
  [
    'aws_eks_node_group',
    'retyped',
    managed,
    { instance_types: ['t3.large'] },
    /^downtime: .*replaced, because instance_types changed/,
  ],
];

test('each kind of AWS downtime is found, with its cause', async () => {
  const named = (type, name, values) => ({
    [type === 'aws_eks_node_group' ? 'node_group_name' : 'name']: name,
    ...values,
  });
  const resource = {};
  for (const [type, name, before, edit] of CASES)
    (resource[type] ??= {})[name] = named(type, name, { ...before, ...edit });
  const resources = CASES.map(([type, name, before]) => ({
    mode: 'managed',
    type,
    name,
    provider: 'provider["registry.terraform.io/hashicorp/aws"]',
    instances: [
      {
        schema_version: type === 'aws_eks_node_group' ? 0 : 1,
        attributes: { id: name, region: 'us-east-1', ...named(type, name, before) },
      },
    ],
  }));
  const aws = {
    region: 'us-east-1',
    access_key: 'lab',
    secret_key: 'lab',
    skip_credentials_validation: true,
    skip_requesting_account_id: true,
  };

  const tf = terraform(scratch('review-aws'), { env: withoutChecksums() });
  write(join(tf.folder, 'main.tf.json'), { provider: { aws }, resource });
  write(join(tf.folder, 'terraform.tfstate'), { version: 4, serial: 1, lineage: 'lab', resources });
  await tf.init();
  const { changes } = reviewOf(await tf.plan(['-refresh=false']));
  expect(Object.fromEntries(changes.map(({ address, verdict, cause }) => [address, `${verdict}: ${cause}`]))).toEqual(
    Object.fromEntries(CASES.map(([type, name, , , said]) => [`${type}.${name}`, expect.stringMatching(said)])),
  );
});
