import { kubectl } from '../../lab/control-plane';
import { eksLab } from '../../lab/eks';
import { amiOf } from '../../lab/eks/catalogue';
import { OWNER } from '../../lab/movers';

let lab, space, subnetIds, pinned;
const configure = ({ allow = {} } = {}) =>
  lab.configure({
    cluster: {
      eksClusters: {
        prod: { version: '1.33', subnetIds, encryption: true, ebsCsi: true, cutover: { drainSeconds: 1, allow } },
      },
      blueGreenWorkers: { main: { cluster: 'prod', maxSize: 2, ...lab.placement } },
    },
    app: {
      after: ['cluster'],
      namespace: space.name,
      eksConnection: { name: 'prod' },
      configs: { site: { values: { GREETING: 'hello' } } },
    },
  });
const synthAnd = async (work) => (await lab.evenkeel('synth'), work());

beforeAll(async () => {
  ({ space } = lab = await eksLab('1.33'));
  subnetIds = await lab.defaultSubnets();
  configure();
});
afterAll(() => lab.stop());

test('a stack with no pins refuses to plan, and with them applies', async () => {
  await synthAnd(lab.tf.init);
  await expect(lab.tf.plan()).rejects.toThrow(/Run evenkeel pin/);
  await lab.evenkeel('pin');
  pinned = lab.lock();
  await synthAnd(lab.tf.apply);
  expect(await lab.nodes()).toEqual(['blue v1.33.4']);
});

test('a workload stack reaches the cluster with tokens that it signs itself', async () => {
  const app = lab.stack('app');
  await app.init();
  await app.apply();
  expect((await space.get('configmaps')).map(({ data }) => data.GREETING)).toContain('hello');
});

test('a plan that would skip a minor version is refused', async () => {
  const lock = structuredClone(pinned);
  lock.clusters['cluster/prod'].version = '1.35';
  lab.setLock(lock);
  await expect(synthAnd(lab.tf.plan)).rejects.toThrow(/runs 1.33 and evenkeel.lock.json pins 1.35, which skips/);
  lab.setLock(pinned);
});

test('preflight reports everything together, before the control plane or any group changes', async () => {
  await space.apply(space.pod('bare'), space.web('recreate', { strategy: { type: 'Recreate' } }));
  await space.settled();
  await kubectl(['label', 'nodes', `--selector=${OWNER}=${space.name}`, 'karpenter.sh/nodepool=spot']);
  lab.state.insights = [
    { name: 'EKS add-on version compatibility', insightStatus: { status: 'ERROR', reason: 'vpc-cni is too old.' } },
  ];
  await lab.evenkeel('upgrade', '--to', '1.34', '--hold');
  await lab.evenkeel('upgrade');
  lab.state.calls.length = 0;
  const { output } = await synthAnd(lab.tf.tryApply);
  for (const list of ['insights', 'karpenter', 'noController', 'downtime'])
    expect(output).toContain(`cutover.allow.${list}`);

  lab.endpoint.admits = false;
  expect((await lab.tf.tryApply()).output).toMatch(/The Kubernetes API cannot be read from here.*401/);
  lab.endpoint.admits = true;
  expect([lab.state.calls, await space.leftovers()]).toEqual([[], []]);
  await space.clear();
});

test('with overrides the upgrade goes ahead, and can hold both colours up; status shows them against the pins', async () => {
  lab.setLock(pinned);
  configure({ allow: { insights: ['EKS add-on version compatibility'], karpenter: ['spot'] } });
  await lab.evenkeel('upgrade', '--to', '1.34', '--hold');
  await synthAnd(lab.tf.apply);
  expect(await lab.nodes()).toEqual(['blue v1.33.4', 'green v1.34.3']);

  await lab.evenkeel('upgrade');
  const { stdout } = await lab.tryEvenkeel('status');
  expect(stdout).toContain(`(blue), v1.33.4, ${amiOf('1.33', 1)}; to be replaced by green, 1.34, ${amiOf('1.34', 1)}`);
  expect(stdout).toContain(`(green), v1.34.3, ${amiOf('1.34', 1)}\n`);
  await synthAnd(lab.tf.apply);
  expect(await lab.nodes()).toEqual(['green v1.34.3']);
});

test('a plan with the old pins, which would lower the control plane, is refused', async () => {
  lab.setLock(pinned);
  await expect(synthAnd(lab.tf.plan)).rejects.toThrow(/runs 1.34 and evenkeel.lock.json pins 1.33/);
});
