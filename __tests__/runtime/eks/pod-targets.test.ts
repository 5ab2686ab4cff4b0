import { PodTargets } from '../../../lib/runtime/eks/pod-targets';
import { FakeKube, live, ownedBy, READY, useFakeClock } from '../../support/kube';

useFakeClock();

const pod = (name, nodeName, podIP, spec = {}) =>
  live('Pod', name, {
    metadata: { labels: { app: 'db', 'pod-template-hash': '1' }, ...ownedBy('ReplicaSet', 'db-1') },
    spec: { nodeName, ...spec },
    status: { ...READY, podIP },
  });

function scene(states, ...pods) {
  const kube = new FakeKube(
    live('Deployment', 'db', { spec: { replicas: 2, selector: { matchLabels: { app: 'db' } } } }),
    ...pods,
  );
  const targets = async () => Object.entries(states).map(([id, state]) => ({ id, state }));
  return new PodTargets(kube, async () => [{ name: 'target group db', targets }] as any);
}

test('a node keeps its pods until the others of their workload are healthy in the target group', async () => {
  const states = { '10.0.0.1': 'healthy', '10.0.0.2': 'other' };
  const targets = scene(states, pod('db-0', 'old', '10.0.0.1'), pod('db-1', 'new', '10.0.0.2'));
  const waiting = () => (jest.advanceTimersByTime(2000), targets.awaitingReplacements({ metadata: { name: 'old' } }));
  expect(await waiting()).toBe('Pod db-1 of Deployment shop/db is not healthy in target group db yet.');
  states['10.0.0.2'] = 'healthy';
  expect(await waiting()).toBeUndefined();
});

test.each([
  ['a target with no gate', 'evict', '10.0.0.1', [], 1],
  ['a target with a gate', 'evict', '10.0.0.1', [{ conditionType: 'target-health.elbv2.k8s.aws/db' }], 0],
  ['no target', 'evict', '10.0.0.9', [], 0],
  ['a target whose replacement starts first', 'surge', '10.0.0.1', [], 0],
])('a pod that is %s', async (_, way, address, readinessGates, count) => {
  const move: any = { pod: pod('db-0', 'old', address, { readinessGates }), way, quota: 'none' };
  expect(await scene({ '10.0.0.1': 'healthy' }).ungated([move])).toHaveLength(count);
});
