import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { App, TerraformVariable, Testing } from 'cdktf';
import { parse } from 'yaml';
import { BlueGreenWorkers, EksCluster, EksConnection, ExistingEksCluster } from '../../lib/eks';
import { RolloutStack } from '../../lib/workloads/rollout-stack';

const folder = mkdtempSync(join(tmpdir(), 'evenkeel-'));
afterAll(() => rmSync(folder, { recursive: true }));

const node = (version, kind = 'al2023/x86_64/standard') => ({ kind, version, image: `ami-${version}` });
const pool = (more = {}) => ({ active: 'blue', blue: node('1.33'), green: node('1.33'), ...more });
const addons = { 'vpc-cni': 'v1.20.0-eksbuild.1', 'kube-proxy': 'v1.33.0-eksbuild.1', coredns: 'v1.12.0-eksbuild.1' };

function synth(build, pins = {}) {
  const prod = { cloud: 'eks', version: '1.33', addons, pools: { a: pool(), b: pool() }, ...pins };
  writeFileSync(join(folder, 'evenkeel.lock.json'), JSON.stringify({ version: 1, clusters: { 'main/prod': prod } }));
  const stack = new RolloutStack(new App({ outdir: folder, context: { 'evenkeel/projectFolder': folder } }), 'main');
  build(stack);
  return JSON.parse(Testing.synth(stack, true));
}

const withPools = (pools, pins = {}, props = {}) =>
  synth((stack) => {
    const cluster = new EksCluster(stack, 'prod', { region: 'eu-west-1', subnetIds: ['s-1', 's-2'], ...props });
    for (const [name, own] of Object.entries<any>(pools))
      new BlueGreenWorkers(stack, name, { cluster, maxSize: 5, ...own });
  }, pins);

test('the serving colour comes before the cutover, which covers only the colour that is parked after it', () => {
  const flipped = { version: '1.34', pools: { a: pool({ active: 'green', green: node('1.34') }) } };
  const { aws_autoscaling_group: groups, terraform_data: steps } = withPools({ a: { minSize: 2 } }, flipped).resource;
  expect(groups.prod_a_green).toMatchObject({ min_size: 2, max_size: 5 });
  expect(groups.prod_a_blue).toMatchObject({
    min_size: 0,
    max_size: 0,
    depends_on: ['terraform_data.prod_cutover_done'],
  });
  expect(steps.prod_cutover.depends_on).toContain('aws_autoscaling_group.prod_a_green');
  expect(steps.prod_cutover.input.covers).toEqual(['aws_autoscaling_group.prod_a_blue']);
  expect(steps.prod_preflight.input.covers).toEqual([]);
  expect(steps.prod_cutover.provisioner[0]['local-exec'].command).toBe('steps/eks-cutover.cjs');
});

test('the order of pools changes nothing', () => {
  expect(withPools({ a: {}, b: { spot: true } })).toEqual(withPools({ b: { spot: true }, a: {} }));
});

test('nothing floats, and nothing but the cutover ends a node', () => {
  const { resource, data } = withPools({ a: {} });
  expect(resource.aws_launch_template.prod_a_blue.image_id).toBe('ami-1.33');
  expect(resource.aws_eks_addon.prod_coredns.addon_version).toBe(addons.coredns);
  expect(Object.keys(data).join()).not.toMatch(/ssm|ami|addon/);
  expect(resource.aws_autoscaling_group.prod_a_blue).toMatchObject({
    suspended_processes: ['AZRebalance'],
    protect_from_scale_in: true,
    wait_for_capacity_timeout: '0',
  });
  expect(resource.aws_autoscaling_group.prod_a_blue.instance_refresh).toBeUndefined();
});

test('add-ons adopt what is installed, keep hand edits, and those that need a node wait for one', () => {
  const { aws_eks_addon: made, aws_autoscaling_group: groups } = withPools({ a: {} }).resource;
  for (const addon of Object.values(made)) {
    expect(addon).toMatchObject({
      resolve_conflicts_on_create: 'OVERWRITE',
      resolve_conflicts_on_update: 'PRESERVE',
      preserve: true,
    });
  }
  expect(made.prod_coredns.depends_on).toEqual(['aws_autoscaling_group.prod_a_blue']);
  expect(groups.prod_a_blue.depends_on).toContain('aws_eks_addon.prod_vpc-cni');
  expect(made['prod_vpc-cni'].service_account_role_arn).toBe('${aws_iam_role.prod_vpc-cni.arn}');
});

test('all pools and colours share one node role and access entry, and aws-auth is never written', () => {
  const { resource } = withPools({ a: {}, b: {} });
  expect(Object.values<any>(resource.aws_eks_access_entry).map(({ type }) => type)).toEqual(['EC2_LINUX']);
  expect(Object.keys(resource.aws_iam_instance_profile)).toHaveLength(1);
  expect(JSON.stringify(resource)).not.toContain('aws-auth');
});

test('only what a node is launched with goes into its hash', () => {
  const hashed = (props) => withPools({ a: props }).locals.prod_a_blue_launch;
  expect(hashed({ minSize: 3, tags: { team: 'x' }, green: { spot: true } })).toEqual(hashed({}));
  for (const change of [
    { spot: true },
    { disk: { sizeGiB: 99 } },
    { blue: { labels: { x: 'y' } } },
    { ami: 'ami-1' },
  ]) {
    expect(hashed(change)).not.toEqual(hashed({}));
  }
  // Changing this value would replace every user's nodes.
  expect(hashed({})).toEqual({
    architecture: 'x86_64',
    cluster: {},
    image: 'ami-1.33',
    instanceTypes: ['m6i.large'],
    labels: {},
    os: 'al2023',
    subnetIds: ['s-1', 's-2'],
  });
});

test('AL2023 gets all four cluster fields, with a custom AMI too, and a script stays text', () => {
  const props = { ami: 'ami-1', userData: 'echo ${HOME}', maxPods: 58, taints: [{ key: 'gpu', effect: 'NoSchedule' }] };
  const [, config, script] = withPools({ a: props }).locals.prod_a_blue_user_data.split(
    /^--evenkeel-boundary.*\n(?:.*\n\n)?/m,
  );
  const { cluster, kubelet } = parse(config).spec;
  expect(Object.keys(cluster)).toEqual(['name', 'apiServerEndpoint', 'certificateAuthority', 'cidr']);
  expect(kubelet).toMatchObject({
    config: { maxPods: 58 },
    flags: [expect.anything(), '--register-with-taints=gpu:NoSchedule'],
  });
  expect(script).toBe('echo $${HOME}\n');
});

test('Bottlerocket gets TOML and its data disk, and the autoscaler can scale it from zero', () => {
  const taints = ['NoSchedule', 'NoExecute'].map((effect) => ({ key: 'batch', value: 'yes', effect }));
  const { locals, resource } = withPools({
    a: { os: 'bottlerocket', instanceTypes: ['c7gn.large'], labels: { x: 'y' }, taints },
  });
  expect(locals.prod_a_blue_launch.architecture).toBe('arm64');
  expect(locals.prod_a_blue_user_data).toContain(
    '[settings.kubernetes.node-taints]\n"batch" = ["yes:NoSchedule", "yes:NoExecute"]\n',
  );
  expect(resource.aws_launch_template.prod_a_blue.block_device_mappings[1]).toMatchObject({
    device_name: '/dev/xvdb',
    ebs: { volume_size: 50 },
  });
  const tags = resource.aws_autoscaling_group.prod_a_blue.tag.map(({ key, value }) => `${key}=${value}`);
  expect(tags).toEqual(
    expect.arrayContaining([
      'k8s.io/cluster-autoscaler/prod=owned',
      'k8s.io/cluster-autoscaler/node-template/label/x=y',
    ]),
  );
});

test("the autoscaler follows the cluster's minor version", () => {
  const { resource } = withPools({ a: {} }, { version: '1.34' }, { autoscaler: true });
  expect(JSON.stringify(resource.kubernetes_deployment_v1)).toContain('cluster-autoscaler:v1.34.0');
});

test.each([
  [{ userData: '/etc/eks/bootstrap.sh prod' }, "userData: bootstrap.sh is Amazon Linux 2's"],
  [{ instanceTypes: ['g4dn.xlarge', 'g5g.xlarge'] }, 'g5g.xlarge cannot boot an image for x86_64'],
  [{ labels: { 'node-role.kubernetes.io/worker': '' } }, 'a node may not give itself this label'],
  [{ labels: { team: 'a,b' } }, 'expected a Kubernetes label value'],
  [{ minSize: 6 }, 'minSize: 6 is above maxSize, 5'],
  [{ initialSize: 9 }, 'initialSize: 9 is not between'],
])('a pool with %j is refused', (props, message) => {
  expect(() => withPools({ a: props })).toThrow(message);
});

test.each([
  [{ version: '1.35', previous: { version: '1.33', addons } }, 'skips 1.34'],
  [{ pools: { a: pool({ blue: node('1.34') }) } }, 'nodes on 1.34 would be newer than the control plane on 1.33'],
  [{ pools: { a: pool({ green: node('1.34'), other: 'held' }) } }, 'pools.a.green: nodes on 1.34 would be newer'],
  [{ version: '1.37' }, 'more than 3 minor versions behind'],
])('pins with %j are refused', (pins, message) => {
  expect(() => withPools({ a: {} }, pins)).toThrow(message);
});

test('an existing cluster keeps its role and security groups, and takes tokens', () => {
  const { resource, locals } = synth((stack) => {
    new AwsProvider(stack, 'aws', { region: 'eu-west-1', assumeRole: [{ roleArn: 'arn:deploy' }] });
    const [subnets, size] = ['subnets', 'size'].map((name) => new TerraformVariable(stack, name, {}));
    const cluster = new ExistingEksCluster(stack, 'prod', {
      subnetIds: subnets.listValue,
      securityGroupIds: ['sg-1'],
      nodeRoleArn: 'arn:role/path/nodes',
    });
    new BlueGreenWorkers(stack, 'a', { cluster, maxSize: size.numberValue, maxPods: size.numberValue });
  });
  expect(Object.keys(resource).sort()).toEqual([
    'aws_autoscaling_group',
    'aws_iam_instance_profile',
    'aws_launch_template',
    'terraform_data',
  ]);
  expect(resource.aws_autoscaling_group.prod_a_blue).toMatchObject({
    max_size: '${var.size}',
    vpc_zone_identifier: '${var.subnets}',
  });
  expect(locals.prod_a_blue_user_data).toContain('maxPods: ${var.size}\n');
  expect([locals.prod_security_groups, locals.evenkeel_aws.assume_role]).toEqual([
    ['sg-1'],
    [{ role_arn: 'arn:deploy' }],
  ]);
});

test('a workload stack gets a credential plugin, never a token', () => {
  const [provider] = synth((stack) => new EksConnection(stack, 'eks', { name: 'prod' })).provider.kubernetes;
  expect(provider.exec[0]).toMatchObject({
    command: 'node',
    args: ['steps/eks-token.cjs', '${data.aws_eks_cluster.eks.name}'],
  });
  expect(provider.token).toBeUndefined();
});
