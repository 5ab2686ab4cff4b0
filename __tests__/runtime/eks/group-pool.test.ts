import { Groups } from '../../../lib/runtime/aws/groups';
import { AwsBalancers } from '../../../lib/runtime/eks/balancers';
import { GroupPool } from '../../../lib/runtime/eks/group-pool';
import { awsError, config, fakeAws } from './fake-aws';

jest.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));
afterEach(() => void jest.restoreAllMocks());

const instance = (InstanceId, Version = '3') => ({
  InstanceId,
  LifecycleState: 'InService',
  ProtectedFromScaleIn: true,
  LaunchTemplate: { LaunchTemplateId: 'lt-1', Version },
});
const group = (DesiredCapacity, MaxSize, Instances): any => ({
  ...{ MinSize: 1, DesiredCapacity, MaxSize, Instances, NewInstancesProtectedFromScaleIn: true },
  MixedInstancesPolicy: { LaunchTemplate: { LaunchTemplateSpecification: { Version: '3' } } },
});
const node = (name, launch = 'current-hash') => ({
  metadata: { name, labels: { 'evenkeel/launch': launch } },
  spec: { providerID: `aws:///a/${name}` },
});
const names = (nodes) => nodes.map(({ metadata }) => metadata.name);

/** The pool of the group `blue`. As AWS may for a while, this one goes on listing the instances that it has ended. */
async function scene(groups, nodes, goal = {}, answers = {}) {
  const owner = (id) => Object.values<any>(groups).find((one) => one.Instances.some((it) => it.InstanceId === id));
  const sent = fakeAws({
    DescribeAutoScalingGroups: ({ AutoScalingGroupNames: [name] }) => ({
      AutoScalingGroups: [structuredClone(groups[name])],
    }),
    UpdateAutoScalingGroup: ({ AutoScalingGroupName: name, ...change }) => void Object.assign(groups[name], change),
    SetInstanceProtection: () => {},
    SuspendProcesses: ({ AutoScalingGroupName: name }) =>
      void (groups[name].SuspendedProcesses = [{ ProcessName: 'Launch' }]),
    ResumeProcesses: ({ AutoScalingGroupName: name }) => void (groups[name].SuspendedProcesses = []),
    TerminateInstanceInAutoScalingGroup: ({ InstanceId, ShouldDecrementDesiredCapacity }) =>
      void (owner(InstanceId).DesiredCapacity -= Number(ShouldDecrementDesiredCapacity)),
    DescribeLaunchTemplateVersions: ({ Versions: [version] }) => {
      if (version === '0') throw awsError('InvalidLaunchTemplateId.VersionNotFound');
      const UserData = btoa(`evenkeel/launch=${version === '2' ? 'current-hash' : 'stale-hash'}`);
      return { LaunchTemplateVersions: [{ LaunchTemplateData: { UserData } }] };
    },
    ...answers,
  });
  const balancers = new AwsBalancers(async () => [], 0);
  const kube: any = { list: async () => nodes, delete: async () => {} };
  const pool = await GroupPool.of(
    { config, cluster: 'prod', kube, groups: new Groups(config), balancers, timeoutSeconds: 5 },
    {
      ...{ group: 'blue', launch: 'current-hash', minSize: 1, maxSize: 9, scaleInProtection: true },
      ...{ parked: [], foreignGroups: [], managedGroups: [], ...goal },
    } as any,
  );
  const calls = (name) => sent.filter(([sentName]) => sentName === name).map(([, input]) => input);
  const ended = () => calls('TerminateInstanceInAutoScalingGroup').map(({ InstanceId }) => InstanceId);
  async function cutOver() {
    const { from, wanted } = await pool.survey(nodes);
    await pool.grow(wanted);
    await pool.remove(from);
    return names(from);
  }
  return { pool, calls, ended, cutOver };
}

test('an instance that has yet to join is replaced only if its settings are stale, whatever its version', async () => {
  const launches = { latest: '3', retagged: '2', stale: '1', forgotten: '0' };
  const instances = Object.entries(launches).map(([id, version]) => instance(id, version));
  const { cutOver, ended } = await scene({ blue: group(4, 9, instances) }, []);
  await cutOver();
  expect(ended()).toEqual(['stale', 'forgotten']);
});

test.each([1, 2, 4])('lowering maxSize from 5 to %i drains the surplus, and launches nothing', async (maxSize) => {
  const ids = ['a', 'b', 'c', 'd', 'e'];
  // Terraform has lowered the maximum, and with it the desired size. Protection has kept the instances.
  const blue = group(
    maxSize,
    maxSize,
    ids.map((id) => instance(id)),
  );
  const { cutOver, ended, calls } = await scene(
    { blue },
    ids.map((id) => node(id)),
    { maxSize },
  );
  expect([await cutOver(), ended()]).toEqual([ids.slice(maxSize), ids.slice(maxSize)]);
  expect(blue).toMatchObject({ DesiredCapacity: maxSize, MaxSize: maxSize });
  expect(calls('UpdateAutoScalingGroup').filter(({ DesiredCapacity }) => DesiredCapacity > 5)).toEqual([]);
});

test('protected instances of the old colour are ended, and one that was not drained is spared', async () => {
  const groups = { blue: group(1, 9, [instance('new')]), green: group(2, 9, [instance('old'), instance('late')]) };
  const nodes = ['new', 'old', 'late'].map((id) => node(id));
  const { pool, ended } = await scene(groups, nodes, { parked: ['green'] });
  await pool.remove([nodes[1]]);
  expect(ended()).toEqual(['old']);
  expect(groups.green).toMatchObject({ MinSize: 0, DesiredCapacity: 0, MaxSize: 0 });
});

test('protection that was only for the cutover comes off, though AWS still lists the ended instance', async () => {
  const blue = group(2, 2, [instance('old'), instance('new')]);
  const nodes = [node('old', 'stale-hash'), node('new')];
  const { cutOver, calls } = await scene({ blue }, nodes, { maxSize: 1, scaleInProtection: false });
  await cutOver();
  expect(calls('SetInstanceProtection')).toEqual([
    { AutoScalingGroupName: 'blue', InstanceIds: ['new'], ProtectedFromScaleIn: false },
  ]);
});

test('a group that is busy is asked again', async () => {
  const faults = ['ScalingActivityInProgressFault', 'ResourceContentionFault'];
  const UpdateAutoScalingGroup = () => (faults.length > 0 ? Promise.reject(awsError(faults.shift())) : {});
  const { pool, calls } = await scene({ blue: group(1, 9, []) }, [], {}, { UpdateAutoScalingGroup });
  await pool.grow(3);
  expect(calls('UpdateAutoScalingGroup').map(({ DesiredCapacity }) => DesiredCapacity)).toEqual([3, 3, 3]);
});

test('a group that is taken over launches nothing while it is emptied, and can launch again afterwards', async () => {
  const groups = { blue: group(1, 9, [instance('new')]), legacy: group(1, 9, [instance('old')]) };
  const { cutOver, calls } = await scene(groups, [node('new'), node('old')], { foreignGroups: ['legacy'] });
  await cutOver();
  expect(calls('SuspendProcesses')).toHaveLength(1);
  expect(groups.legacy).toMatchObject({ MaxSize: 0, SuspendedProcesses: [] });
});

test('a managed group is resized through EKS, with a size that its new minimum allows, and joins its target groups', async () => {
  const nodegroup = {
    ...{ nodegroupName: 'main-1', scalingConfig: { minSize: 1, maxSize: 2, desiredSize: 1 } },
    tags: { 'evenkeel/pool': 'main', 'evenkeel/colour': 'blue', 'evenkeel/launch': 'current-hash' },
    resources: { autoScalingGroups: [{ name: 'eks-1' }] },
  };
  const goal = { pool: 'main', colour: 'blue', managed: true, retires: ['blue'], minSize: 3, targetGroupArns: ['web'] };
  const { pool, calls, cutOver } = await scene(
    { 'eks-1': { ...group(1, 2, [instance('a')]), TargetGroupARNs: ['gone'] } },
    [node('a')],
    goal,
    {
      ListNodegroups: () => ({ nodegroups: ['main-1'] }),
      DescribeNodegroup: () => ({ nodegroup }),
      UpdateNodegroupConfig: () => ({ update: { id: '1' } }),
      DescribeUpdate: () => ({ update: { status: 'Successful' } }),
      AttachLoadBalancerTargetGroups: () => {},
      DetachLoadBalancerTargetGroups: () => {},
    },
  );
  await pool.prepare();
  await cutOver();
  expect(calls('UpdateNodegroupConfig')[0].scalingConfig).toEqual({ minSize: 3, desiredSize: 3, maxSize: 9 });
  expect([...calls('UpdateAutoScalingGroup'), ...calls('SetInstanceProtection')]).toEqual([]);
  const arns = (verb) => calls(`${verb}LoadBalancerTargetGroups`).flatMap(({ TargetGroupARNs }) => TargetGroupARNs);
  expect([arns('Attach'), arns('Detach')]).toEqual([['web'], ['gone']]);
});
