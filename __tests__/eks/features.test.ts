import {
  BlueGreenWorkers,
  EksCluster,
  EksConnection,
  ExistingEksCluster,
  KarpenterWorkers,
} from '../../lib/constructs/eks';
import { Workload } from '../../lib/constructs/kubernetes/workload';
import { addons, node, pool, synth, withPools } from './project';

const conditions = ({ resource }) => JSON.stringify(resource.terraform_data.prod_preflight.lifecycle.precondition);
const having = (groups, more = {}) => ({ pools: { a: pool({ groups, ...more }) } });

describe('a managed pool', () => {
  test('has no groups of its own, and gives EKS nothing that it would drain for', () => {
    const { resource, locals } = withPools({ a: { managed: true, spot: true } }, having(['managed']));
    expect(resource.aws_autoscaling_group).toBeUndefined();
    expect(resource.aws_eks_node_group.prod_a.lifecycle).toEqual({
      create_before_destroy: true,
      ignore_changes: ['scaling_config', 'launch_template'],
    });
    expect(locals.prod_a_node_groups).toEqual({
      blue: expect.objectContaining({
        capacity_type: 'SPOT',
        prefix: expect.stringContaining('local.prod_a_blue_launch'),
      }),
    });
    expect(resource.aws_launch_template.prod_a_managed_blue.image_id).toBe('ami-1.33');
  });

  test('does not plan until the lock file knows, since only that keeps its groups declared later', () => {
    expect(conditions(withPools({ a: { managed: true } }))).toContain('no pin for pool a as a managed group');
    expect(conditions(withPools({ a: {} }, having(['managed'])))).toContain(
      'no pin for pool a as a self-managed group',
    );
  });

  test('that was self-managed empties both old groups, and the other way round', () => {
    const [managed, own] = [true, false].map(
      (managed) => withPools({ a: { managed } }, having(['managed', 'self-managed'])).resource,
    );
    expect(managed.terraform_data.prod_cutover.input.goal.groups[0].parked).toEqual(['prod-a-blue', 'prod-a-green']);
    expect(managed.aws_autoscaling_group.prod_a_blue).toMatchObject({
      max_size: 0,
      depends_on: ['terraform_data.prod_cutover_done'],
    });
    expect(own.aws_eks_node_group.prod_a.for_each).toBe('${{}}');
    expect(own.terraform_data.prod_cutover.depends_on).toContain('aws_eks_node_group.prod_a');
  });

  test.each([
    [{ autoscale: false }, 'EKS tags every managed group'],
    [{ instanceTypes: Array.from({ length: 21 }, (_, size) => `m7i.${size}xlarge`) }, 'takes up to 20'],
  ])('with %j is refused', (props, message) => {
    expect(() => withPools({ a: { managed: true, ...props } }, having(['managed']))).toThrow(message);
  });
});

describe('a Karpenter pool', () => {
  const withKarpenter = (props = {}, system = true) =>
    synth(
      (stack) => {
        const cluster = new EksCluster(stack, 'prod', { subnetIds: ['s-1', 's-2'], karpenter: true });
        new KarpenterWorkers(stack, 'b', { cluster, ...props });
        if (system) new BlueGreenWorkers(stack, 'a', { cluster, maxSize: 2 });
      },
      { addons: { ...addons, 'chart/karpenter': '1.14.1' } },
    );

  test('comes after Karpenter, which comes after the nodes that run it, and is removed before it', () => {
    const { helm_release: releases, terraform_data: steps } = withKarpenter().resource;
    expect(releases.prod_karpenter).toMatchObject({ version: '1.14.1', provider: 'helm.eks_prod' });
    expect(releases.prod_karpenter.depends_on).toEqual(
      expect.arrayContaining([
        'aws_autoscaling_group.prod_a_blue',
        'helm_release.prod_karpenter-crd',
        'aws_sqs_queue_policy.prod_karpenter',
      ]),
    );
    for (const step of [steps.prod_cutover, steps.prod_karpenter_removal])
      expect(step.depends_on).toContain('helm_release.prod_karpenter');
    expect(steps.prod_cutover.input.goal.specs.b.nodeClass.amiSelectorTerms).toEqual([{ id: 'ami-1.33' }]);
  });

  test('is relaunched for all that Karpenter calls drift, and for nothing else', () => {
    const hashed = (props) => withKarpenter(props).locals.prod_b_launch;
    expect(hashed({ limits: { cpu: 8 }, weight: 3, budgets: [] })).toEqual(hashed({}));
    for (const props of [
      { tags: { a: 'b' } },
      { instanceTypes: ['m6i.large'] },
      { requirements: [{ key: 'a', operator: 'Exists' }] },
    ]) {
      expect(hashed(props)).not.toEqual(hashed({}));
    }
  });

  test.each([
    [{ labels: { 'karpenter.sh/capacity-type': 'spot' } }, 'Karpenter sets karpenter.sh/capacity-type itself'],
    [{ tags: { 'kubernetes.io/cluster/prod': 'owned' } }, 'tags: Karpenter sets'],
    [{ budgets: [{ nodes: '0', schedule: '@daily' }] }, 'both schedule and duration'],
    [{ requirements: [{ key: 'a', operator: 'In' }] }, 'In needs at least one'],
    [{ takeOver: { nodePools: ['b'] } }, "this pool's own NodePool"],
    [{ nvidia: true }, 'choose instances with GPUs'],
  ])('with %j is refused', (props, message) => {
    expect(() => withKarpenter(props)).toThrow(message);
  });

  test('gives its limits as text, since Karpenter takes no fraction as a number', () => {
    const { specs } = withKarpenter({ limits: { cpu: 1.5 } }).resource.terraform_data.prod_cutover.input.goal;
    expect(specs.b.nodePool.limits).toEqual({ cpu: '1.5' });
  });

  test('leaves its removal declared when it goes, or Terraform would not run it', () => {
    const instances = ({ resource }) => resource.terraform_data.prod_karpenter_removal.for_each;
    expect([withKarpenter(), withPools({})].map(instances)).toEqual(['${toset(["b"])}', '${toset([])}']);
  });

  test('needs other nodes for Karpenter itself', () => {
    expect(() => withKarpenter({}, false)).toThrow('cannot run on its own nodes');
  });
});

test('an existing cluster is raised after preflight and before its nodes, only if it asks', () => {
  const build = (upgradeControlPlane) =>
    synth(
      (stack) => {
        const cluster = new ExistingEksCluster(stack, 'prod', { subnetIds: ['s-1'], upgradeControlPlane });
        new BlueGreenWorkers(stack, 'a', { cluster, maxSize: 2 });
      },
      { version: '1.34', pools: { a: pool({ blue: node('1.34') }) } },
    ).resource;
  const { terraform_data: steps, aws_autoscaling_group: groups } = build(true);
  expect(steps.prod_control_plane).toMatchObject({
    depends_on: ['terraform_data.prod_preflight_done'],
    input: { goal: { version: '1.34', addons } },
  });
  expect(groups.prod_a_blue.depends_on).toContain('terraform_data.prod_control_plane_done');
  expect(build(false).terraform_data.prod_control_plane).toBeUndefined();
});

test('any add-on is pinned, gets its role, and takes its place in the upgrade', () => {
  const role = { serviceAccount: 'efs', namespace: 'storage', policyArns: { efs: 'arn:efs' } };
  const props = { addons: { 'eks-pod-identity-agent': {}, 'aws-efs-csi-driver': { role } } };
  const made = withPools({ a: {} }, { addons: { ...addons, 'eks-pod-identity-agent': 'v1' } }, props);
  expect(conditions(made)).toContain('no pin for add-on aws-efs-csi-driver.');
  expect(made.resource.aws_autoscaling_group.prod_a_blue.depends_on).toContain(
    'aws_eks_addon.prod_eks-pod-identity-agent',
  );
  expect(made.resource.aws_eks_addon['prod_aws-efs-csi-driver'].depends_on).toContain(
    'aws_autoscaling_group.prod_a_blue',
  );
  expect(JSON.stringify(made.locals['prod_aws-efs-csi-driver_trust'])).toContain('system:serviceaccount:storage:efs');
  expect(() => withPools({}, {}, { addons: { coredns: {} } })).toThrow('Its values go in addonValues');
});

test('agents run on just the pools that need them', () => {
  const pools = { z: { spot: true }, a: { spot: true, nvidia: true }, b: { nvidia: true, os: 'bottlerocket' } };
  const { locals } = withPools(pools, {}, { drainSpotNodes: true, nvidiaDevicePlugin: true });
  const on = (chart) => /"values":(\[.*?\])/.exec(JSON.stringify(locals[`prod_${chart}_values_0`]))[1];
  expect([on('aws-node-termination-handler'), on('nvidia-device-plugin')]).toEqual(['["a","z"]', '["a"]']);
});

test('the default StorageClass needs EBS, and keeps the other values', () => {
  const props = { ebsCsi: true, defaultStorageClass: true, addonValues: { 'aws-ebs-csi-driver': { a: 1 } } };
  expect(withPools({}, {}, props).locals['prod_aws-ebs-csi-driver_values']).toEqual({
    a: 1,
    defaultStorageClass: { enabled: true },
  });
  expect(() => withPools({}, {}, { defaultStorageClass: true })).toThrow('needs ebsCsi');
});

test('pods with podIdentity start after their association, and need an EKS cluster', () => {
  const api = (stack) => new Workload(stack, 'api', { image: 'api:1', podIdentity: { policyArns: { s3: 'arn:s3' } } });
  const { resource, data } = synth((stack) => (api(stack), new EksConnection(stack, 'eks', { name: 'prod' })));
  expect(JSON.stringify(resource.kubernetes_deployment_v1)).toContain(
    '"${aws_eks_pod_identity_association.api_identity.association_id}"',
  );
  expect(resource.aws_eks_pod_identity_association.api_identity).toMatchObject({
    namespace: 'default',
    service_account: 'api',
  });
  expect(data.aws_eks_addon.api_identity_agent.cluster_name).toBe('prod');
  expect(() => synth(api)).toThrow('podIdentity: needs an EKS cluster');
});
