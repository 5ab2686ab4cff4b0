import { AwsProvider } from '@cdktf/provider-aws/lib/provider';
import { TerraformVariable } from 'cdktf';
import { parse } from 'yaml';
import { BlueGreenWorkers, EksCluster, EksConnection, ExistingEksCluster } from '../../lib/constructs/eks';
import { addons, node, pool, synth, withPools } from './project';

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
  expect(script).toBe('#!/bin/bash\necho $${HOME}\n');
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
  expect(resource.aws_launch_template.prod_a_blue.block_device_mappings).toMatchObject([
    { device_name: '/dev/xvda', ebs: { volume_size: 4 } },
    { device_name: '/dev/xvdb', ebs: { volume_size: 50 } },
  ]);
  const tags = resource.aws_autoscaling_group.prod_a_blue.tag.map(({ key, value }) => `${key}=${value}`);
  expect(tags).toEqual(
    expect.arrayContaining([
      'k8s.io/cluster-autoscaler/prod=owned',
      'k8s.io/cluster-autoscaler/node-template/label/x=y',
    ]),
  );
});

test('a script that names its interpreter keeps it', () => {
  const userData = '#!/usr/bin/python3\nprint(1)';
  expect(withPools({ a: { userData } }).locals.prod_a_blue_user_data).toContain(`\n\n${userData}\n`);
});

test("Bottlerocket's tables are opened once, though the user's TOML opens them too", () => {
  const userData =
    '# ours\n[ settings."kubernetes" ] # dns\ncluster-dns-ip = "169.254.20.10"\n[settings.kernel]\na = 1';
  const text = withPools({ a: { os: 'bottlerocket', userData } }).locals.prod_a_blue_user_data;
  expect(text.match(/^(\[.*\]|\S+(?= =))/gm)).toEqual([
    '[settings.kubernetes.node-labels]',
    ...['"evenkeel/pool"', '"evenkeel/colour"', '"evenkeel/launch"'],
    '[ settings."kubernetes" ]',
    ...['cluster-name', 'api-server', 'cluster-certificate', 'cluster-dns-ip'],
    '[settings.kernel]',
    'a',
  ]);
  expect(text).toContain('cluster-dns-ip = "169.254.20.10"');
});

test.each([
  ['arm64', ['a1.large', 't4g.small', 'im4gn.large', 'g5g.xlarge', 'hpc7g.4xlarge', 'p6e-gb200.36xlarge']],
  ['x86_64', ['g4dn.xlarge', 'g6e.xlarge', 'gr6.4xlarge', 'm7i-flex.large', 'p6-b200.48xlarge', 'inf2.xlarge']],
])('%s is found from the instance types', (architecture, instanceTypes) => {
  expect(withPools({ a: { instanceTypes } }).locals.prod_a_blue_launch.architecture).toBe(architecture);
});

test("a group's name and tags may reach AWS's limits, and not pass them", () => {
  const tags = (length) => Object.fromEntries(Array.from({ length }, (_, index) => [`t${index}`, 'x']));
  expect(withPools({ a: { tags: tags(46) } }).resource.aws_autoscaling_group.prod_a_blue.tag).toHaveLength(50);
  expect(() => withPools({ a: { tags: tags(47) } })).toThrow('prod-a-blue would have 51 tags, and AWS takes 50');

  const named = (length) => withPools({ ['p'.repeat(length)]: {} }, {}, { name: 'c'.repeat(100) });
  expect(Object.values<any>(named(18).resource.aws_launch_template).map(({ name }) => name.length)).toEqual([124, 125]);
  expect(() => named(19)).toThrow('-green, is over 125 characters');
});

test('a new minimum reaches the group with no desired size beside it, and the provider waits for no count', () => {
  const [before, after] = [1, 4].map((minSize) => withPools({ a: { minSize } }).resource);
  expect(after.aws_autoscaling_group.prod_a_blue).toMatchObject({
    min_size: 4,
    lifecycle: { ignore_changes: ['desired_capacity'] },
    wait_for_capacity_timeout: '0',
  });
  expect(after.aws_launch_template).toEqual(before.aws_launch_template);
  expect(after.aws_eks_node_group).toBeUndefined();
});

test("several pools share one cutover, after every pool's serving colours and before every parked one", () => {
  const pools = { a: pool({ active: 'green' }), b: pool({ other: 'held' }) };
  const { aws_autoscaling_group: groups, terraform_data: steps } = withPools({ a: {}, b: {} }, { pools }).resource;
  const { depends_on: after, input } = steps.prod_cutover;
  expect(input.goal.groups.map(({ group, parked }) => [group, parked])).toEqual([
    ['prod-a-green', ['prod-a-blue']],
    ['prod-b-blue', []],
    ['prod-b-green', []],
  ]);
  expect(after.filter((address) => address.startsWith('aws_autoscaling_group'))).toEqual(
    ['a_green', 'b_blue', 'b_green'].map((name) => `aws_autoscaling_group.prod_${name}`),
  );
  expect(input.covers).toEqual(['aws_autoscaling_group.prod_a_blue']);
  expect(groups.prod_b_green).toMatchObject({ min_size: 1, max_size: 1 });
});

test('a failing insight stops the control plane unless it is allowed by name', () => {
  const controlPlane = (cutover) => withPools({ a: {} }, {}, { cutover }).resource.aws_eks_cluster.prod;
  expect(controlPlane({}).depends_on).toContain('terraform_data.prod_preflight_done');
  expect(controlPlane({}).force_update_version).toBeUndefined();
  expect(controlPlane({ allow: { insights: ['Kubelet version skew'] } }).force_update_version).toBe(true);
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
  [{ instanceTypes: Array.from({ length: 41 }, (_, size) => `m7i.${size}xlarge`) }, 'instanceTypes: Too big'],
  [{ userData: '#!/bin/sh\n[ -d /data ]', green: { os: 'bottlerocket' } }, 'Bottlerocket runs no script'],
  [{ os: 'bottlerocket', userData: 'max-pods = 9' }, 'TOML that starts with a table'],
  [{ disk: { type: 'gp2', iops: 3000 } }, 'disk.iops: a gp2 disk takes none'],
  [{ disk: { type: 'io2', iops: 3000, throughputMiBps: 250 } }, 'disk.throughputMiBps: only a gp3'],
  [{ labels: { [`${'x'.repeat(80)}.io/a`]: 'b' } }, '.io/a is over 128 characters'],
  [{ tags: { note: 'x'.repeat(257) } }, 'tags.note: is over 256 characters'],
  [{ takeOver: { autoScalingGroups: ['prod-a-blue'] } }, "prod-a-blue is this pool's own group"],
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

test("a workload stack's provider is set from what is known at plan time, so it never dials localhost", () => {
  const { provider, data, resource } = synth((stack) => new EksConnection(stack, 'eks', { name: 'prod' }));
  expect(provider.kubernetes[0].host).toBe('${data.aws_eks_cluster.eks.endpoint}');
  // Terraform puts off reading a data source only for a resource that it refers to or depends on.
  expect(data.aws_eks_cluster).toEqual({ eks: { name: 'prod' } });
  expect(resource).toBeUndefined();

  const together = (stack) => new EksConnection(stack, 'eks', { name: new EksCluster(stack, 'prod').clusterName });
  expect(() => synth(together)).toThrow('name: comes from a cluster of this stack');
  const byVariable = (stack) =>
    new EksConnection(stack, 'eks', { name: new TerraformVariable(stack, 'name', {}).stringValue });
  expect(synth(byVariable).data.aws_eks_cluster.eks.name).toBe('${var.name}');
});

test.each([
  ['al2023', '#!/bin/sh\necho a\n'],
  ['bottlerocket', '# note\n[settings.kubernetes]\nmax-pods = 9\n'],
  ['bottlerocket', '[settings.kubernetes]\nmax-pods = 9\n'],
])('user data for %s is the same with a byte order mark and CRLF', (os, text) => {
  const [clean, saved] = [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`].map((userData) =>
    withPools({ a: { os, userData } }),
  );
  expect(saved.locals).toEqual(clean.locals);
});

test('the order of labels changes nothing', () => {
  const [one, other] = [
    { a: '1', b: '2' },
    { b: '2', a: '1' },
  ].map((labels) => withPools({ a: { labels } }));
  expect(one).toEqual(other);
});

test('the autoscaler takes the patch that is pinned', () => {
  const { resource } = withPools(
    { a: {} },
    { addons: { ...addons, 'image/cluster-autoscaler': '1.33.4' } },
    { autoscaler: true },
  );
  expect(JSON.stringify(resource.kubernetes_deployment_v1)).toContain('cluster-autoscaler:v1.33.4');
});
