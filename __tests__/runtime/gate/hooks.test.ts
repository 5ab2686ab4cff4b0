import { awaitRollout } from '../../../lib/runtime/gate/await-rollout';
import { newHookFailures } from '../../../lib/runtime/gate/hooks';
import { FakeKube, live, outcomeOf, ownedBy, useFakeClock } from '../../support/kube';
import { cluster, DONE, event, goal, replicaSet, workload } from './scene';

const said = useFakeClock();

const failed = (pod) => event('Pod', pod, 'FailedPreStopHook');
const deleted = (kind, owner, pod) => event(kind, owner, 'SuccessfulDelete', `Deleted pod: ${pod}`);
const running = (kind, owner, pod) => live('Pod', pod, { metadata: ownedBy(kind, owner) });
const LONG = 'w'.repeat(60);
const CUT = `${'w'.repeat(58)}x7k2p`;
const ours = replicaSet('web-5d8f7c', 1);
const oursLong = replicaSet(`${LONG}-5d8f7c`, 1, {}, LONG);
const scaled = event('Deployment', 'web', 'ScalingReplicaSet', 'Scaled down replica set web-5d8f7c from 1 to 0');

test.each([
  ['its ReplicaSet named', true, 'Deployment', 'web', 'web-5d8f7c-x7k2p', [ours]],
  ['its deleted ReplicaSet named', true, 'Deployment', 'web', 'web-5d8f7c-x7k2p', [scaled]],
  ['its ReplicaSet adopted', true, 'Deployment', 'web', 'stray', [ours, running('ReplicaSet', 'web-5d8f7c', 'stray')]],
  ['has a name cut short', true, 'Deployment', LONG, CUT, [oursLong]],
  ['it deleted', true, 'DaemonSet', LONG, CUT, [deleted('DaemonSet', LONG, CUT)]],
  ['it named', true, 'DaemonSet', 'web', 'web-x7k2p', []],
  ['it numbered', true, 'StatefulSet', 'web', 'web-12', []],
  ['the DaemonSet web-proxy named', false, 'Deployment', 'web', 'web-proxy-x7k2p', [ours]],
  ['the Deployment web-admin named', false, 'Deployment', 'web', 'web-admin-5d8f7c-x7k2p', [ours]],
  ['a Job of its name deleted', false, 'DaemonSet', 'web', 'web-x7k2p', [deleted('Job', 'web', 'web-x7k2p')]],
  ['a longer namesake deleted', false, 'Deployment', LONG, CUT, [oursLong, deleted('ReplicaSet', `${LONG}-b-6f`, CUT)]],
  ['a longer namesake runs', false, 'DaemonSet', LONG, CUT, [running('DaemonSet', `${LONG}-b`, CUT)]],
  ['nothing owns', false, 'StatefulSet', 'web', 'web-1', [live('Pod', 'web-1')]],
])('the hook of a pod that %s is blamed: %s, on a %s', async (_, blamed, kind: any, name, pod, objects) => {
  const kube = new FakeKube(failed(pod), ...objects);
  expect(await newHookFailures(kube, kind, workload(kind, {}, name), [])).toEqual(blamed ? [pod] : []);
});

test('a failure from before the workload was made is not blamed on it', async () => {
  const newer = workload('StatefulSet', { metadata: { creationTimestamp: new Date(1000) } });
  expect(await newHookFailures(new FakeKube(failed('web-0')), 'StatefulSet', newer, [])).toEqual([]);
});

const withHook = (command) => {
  const spec = { template: { spec: { containers: [{ lifecycle: { preStop: { exec: { command } } } }] } } };
  return cluster('Deployment', { spec, status: DONE }, ours, failed('web-5d8f7c-x7k2p'));
};
const gate = (kube) => outcomeOf(awaitRollout(kube, goal()));

test('a sleep that failed fails the gate, once', async () => {
  const kube = withHook(['sleep', '5']);
  expect((await gate(kube)).error).toMatch(/hook failed in web-5d8f7c-x7k2p[^]*set rollout.sleepImage/);
  expect((await gate(kube)).error).toBeUndefined();
});

test('any other hook that failed gives a warning', async () => {
  expect((await gate(withHook(['/quit']))).error).toBeUndefined();
  expect(said[0]).toMatch(/^Warning: .* hook failed in web-5d8f7c-x7k2p/);
});
