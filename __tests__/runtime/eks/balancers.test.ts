import { targetSetsIn } from '../../../lib/runtime/aws/targets';
import { AwsBalancers } from '../../../lib/runtime/eks/balancers';
import { awsError, config, fakeAws } from './fake-aws';

afterEach(() => (jest.restoreAllMocks(), void jest.useRealTimers()));

const node = (id, zone = 'a') => ({
  metadata: { name: id, labels: { 'topology.kubernetes.io/zone': zone } },
  spec: { providerID: `aws:///a/${id}` },
});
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

test.each([
  ['use_load_balancer_configuration', 'false', true],
  ['false', 'true', true],
  ['use_load_balancer_configuration', 'true', false],
  ['true', 'false', false],
])(
  "with cross-zone balancing %s on the group and %s on the balancer, a zone's last node stays: %s",
  async (own, inherited, stays) => {
    const states: any = { 'old-1': 'healthy', elsewhere: 'healthy' };
    const setting = (Value) => () => ({ Attributes: [{ Key: 'load_balancing.cross_zone.enabled', Value }] });
    const { balancers } = scene(states, {
      DescribeTargetGroups: () => ({
        TargetGroups: [{ VpcId: 'vpc', TargetType: 'instance', LoadBalancerArns: ['nlb'] }],
      }),
      DescribeTargetGroupAttributes: setting(own),
      DescribeLoadBalancerAttributes: setting(inherited),
    });
    balancers.know([node('old-1'), node('elsewhere', 'b'), node('beside')]);
    expect(await balancers.zonesLeftBare([node('old-1')], [node('elsewhere', 'b')])).toEqual(stays ? ['a'] : []);
    expect(await balancers.awaitingCover(node('old-1'))).toEqual(
      stays ? expect.stringContaining('healthy in a,') : undefined,
    );
    states.beside = 'healthy';
    jest.advanceTimersByTime(2000);
    expect(await balancers.awaitingCover(node('old-1'))).toBeUndefined();
  },
);

test('a balancer that has no old node is read once a minute', async () => {
  const { balancers, sent } = scene({ stranger: 'healthy' });
  for (let second = 0; second < 50; second += 5) {
    await balancers.awaitingCover(node('old-1'));
    jest.advanceTimersByTime(5000);
  }
  expect(sent.filter(([name]) => name === 'DescribeTargetHealth')).toHaveLength(1);
});
