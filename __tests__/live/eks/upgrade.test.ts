import { kubectlJson } from '../../lab/control-plane';
import { AUTOSCALER_IMAGE, eksLab } from '../../lab/eks';
import { OWNER } from '../../lab/movers';
import { report } from '../../lab/process';
import { reviewOf } from '../../lab/review';

let lab;
beforeAll(async () => (lab = await eksLab('1.33')));
afterAll(() => lab.stop());

const SERVICES = ['slow', 'held', 'scaled', 'db'];

async function applyUnderLoad(what) {
  await lab.evenkeel('synth');
  const { changes } = reviewOf(await lab.tf.plan());
  expect(changes.filter(({ verdict }) => verdict === 'downtime')).toEqual([]);
  expect(changes.map(({ cause }) => cause)).toContainEqual(
    expect.stringContaining('after a cutover has moved its pods'),
  );
  lab.state.calls.length = 0;
  const load = await lab.space.underLoad(SERVICES, () => lab.tf.tryApply(['plan.bin']));
  expect(load.result).toMatchObject({ code: 0 });
  report(`${what}: ${load.failed} of ${load.ok} failed, in ${load.result.seconds} s`);
  expect(load.errors).toEqual([]);
  await lab.space.settled();
  expect(await lab.space.leftovers()).toEqual([]);
  return load.result.output;
}

test('a pinned cluster comes up in one apply', async () => {
  const { space } = lab;
  const autoscaler = { image: AUTOSCALER_IMAGE, nodeSelector: lab.placement.labels, tolerations: [OWNER] };
  const vpc = { zones: ['us-east-1a', 'us-east-1b'], natGateways: 'one' };
  const admins = { ops: 'arn:aws:iam::123456789012:role/ops' };
  lab.configure({
    cluster: {
      eksClusters: { prod: { version: '1.33', vpc, admins, autoscaler, cutover: { drainSeconds: 3 } } },
      blueGreenWorkers: { main: { cluster: 'prod', minSize: 1, initialSize: 2, maxSize: 4, ...lab.placement } },
    },
  });
  await lab.evenkeel('pin');
  await lab.evenkeel('synth');
  await lab.tf.init();
  await lab.tf.apply();
  await space.apply(
    space.web('slow', {}, { startSeconds: 10 }),
    space.web('held'),
    space.budget('held', { minAvailable: 1 }),
    space.web('scaled', { replicas: 2 }),
    space.autoscaled('scaled', 2),
    space.stateful('db', ['us-east-1a', 'us-east-1b']),
    space.workload('DaemonSet', 'agent'),
  );
  await space.settled();
  expect(await lab.nodes()).toEqual(['blue v1.33.4', 'blue v1.33.4']);
});

test('1.33 to 1.34 takes one apply, fails no request, and leaves an empty plan', async () => {
  await lab.evenkeel('upgrade', '--to', '1.34');
  const output = await applyUnderLoad('1.33 to 1.34');
  expect(output).toMatch(/Paused the autoscaler[^]*Cordoned[^]*Terminated[^]*Restored the autoscaler/);
  expect(lab.state.calls.map((call) => call.replace(/vpc-cni|kube-proxy/, 'of nodes'))).toEqual([
    'control plane 1.34',
    'add-on of nodes',
    'add-on of nodes',
    'prod-main-green 1',
    'add-on coredns',
    'prod-main-green 2',
    'prod-main-blue 0',
  ]);
  expect((await kubectlJson(['version'])).serverVersion.gitVersion).toBe('v1.34.3');
  expect(await lab.nodes()).toEqual(['green v1.34.3', 'green v1.34.3']);
  expect([await lab.sizes('prod-main-blue'), await lab.sizes('prod-main-green')]).toEqual(['0/0/0: 0', '1/2/4: 2']);

  lab.state.release++;
  await lab.evenkeel('pin');
  await lab.evenkeel('synth');
  expect(await lab.tf.changes()).toEqual([]);
});

// It goes on from the tests above, so it is here and not in a file of the full suite.
if (process.env.EVENKEEL_FULL_SUITE) {
  test('the next AMI flips back the same way', async () => {
    await lab.evenkeel('upgrade');
    await applyUnderLoad('a new AMI');
    expect(await lab.nodes()).toEqual(['blue v1.34.3', 'blue v1.34.3']);
    expect(await lab.sizes('prod-main-green')).toBe('0/0/0: 0');
  });
}
