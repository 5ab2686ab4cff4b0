import { targetSetsIn } from '../../../lib/runtime/aws/targets';
import { AwsBalancers } from '../../../lib/runtime/eks/balancers';
import { awsError, config, fakeAws } from './fake-aws';

afterEach(() => (jest.restoreAllMocks(), void jest.useRealTimers()));

const node = (id) => ({ metadata: { name: id }, spec: { providerID: `aws:///a/${id}` } });
const refuse = (name) => () => Promise.reject(awsError(name));

/** One target group, whose targets are in these states. Those called old-* are to go. */
function scene(states, answers = {}) {
  jest.useFakeTimers();
  const sent = fakeAws({
    DescribeTargetGroups: () => ({
      TargetGroups: [{ TargetGroupName: 'web', TargetGroupArn: 'arn', VpcId: 'vpc', TargetType: 'instance' }],
    }),
    DescribeLoadBalancers: () => ({}),
    DescribeTargetHealth: () => ({
      TargetHealthDescriptions: Object.entries(states).map(([Id, State]) => ({
        Target: { Id, Port: 80 },
        TargetHealth: { State },
      })),
    }),
    DeregisterTargets: ({ Targets: [{ Id }] }) => void (states[Id] = 'draining'),
    RegisterTargets: ({ Targets: [{ Id }] }) => void (states[Id] = 'initial'),
    ...answers,
  });
  const balancers = new AwsBalancers(() => targetSetsIn(config, 'vpc'), 30);
  for (const id of ['old-1', 'old-2']) balancers.old.add(id);
  return { balancers, sent };
}

test('an old node stays until a new one is healthy, and the reason says what is missing', async () => {
  const states: any = { 'old-1': 'healthy', 'old-2': 'healthy' };
  const { balancers } = scene(states);
  const cover = () => (jest.advanceTimersByTime(2000), balancers.awaitingCover(node('old-1')));
  expect(await cover()).toContain("add it to the pool's targetGroupArns");
  states.new = 'initial';
  expect(await cover()).toContain('have yet to pass its health check');
  states.new = 'healthy';
  expect(await cover()).toBeUndefined();
});

test('a node leaves alone, keeps its pods for deregisterSeconds, and lives until its connections end', async () => {
  const states: any = { 'old-1': 'healthy', 'old-2': 'healthy', new: 'healthy' };
  const { balancers } = scene(states);
  expect(await balancers.awaitingExit(node('old-1'))).toBe('Node old-1 is leaving target group web.');
  expect(states).toEqual({ 'old-1': 'draining', 'old-2': 'healthy', new: 'healthy' });
  jest.advanceTimersByTime(30_000);
  expect(await balancers.awaitingExit(node('old-1'))).toBeUndefined();
  expect(await balancers.awaitingDrain()).toContain('Waiting for connections');
  delete states['old-1'];
  jest.advanceTimersByTime(2000);
  expect(await balancers.awaitingDrain()).toBeUndefined();
});

test('a balancer that is deleted during the cutover holds nothing up, and a refusal still does', async () => {
  const gone = {
    DescribeLoadBalancers: () => ({ LoadBalancerDescriptions: [{ LoadBalancerName: 'classic', VPCId: 'vpc' }] }),
    DescribeInstanceHealth: refuse('AccessPointNotFoundException'),
    DescribeTargetHealth: refuse('TargetGroupNotFoundException'),
  };
  expect(await scene({}, gone).balancers.awaitingCover(node('old-1'))).toBeUndefined();
  const { balancers } = scene({}, { DescribeTargetHealth: refuse('AccessDenied') });
  await expect(balancers.awaitingCover(node('old-1'))).rejects.toThrow('AccessDenied');
});

test('an instance that has ended does not keep the others from being put back', async () => {
  const states = { 'old-1': 'healthy', 'old-2': 'healthy' };
  const { balancers } = scene(states, {
    RegisterTargets: ({ Targets: [{ Id }] }) =>
      Id === 'old-1' ? refuse('InvalidTargetException')() : void (states[Id] = 'initial'),
  });
  for (const id of balancers.old) await balancers.awaitingExit(node(id));
  await balancers.putBack();
  expect(states).toEqual({ 'old-1': 'draining', 'old-2': 'initial' });
});
