import { kubectl, kubectlJson } from '../../lab/control-plane';
import { eksLab } from '../../lab/eks';
import { amiOf } from '../../lab/eks/catalogue';
import { startKarpenter } from '../../lab/eks/karpenter';
import { report, until } from '../../lab/process';
import { reviewOf } from '../../lab/review';
import { trafficImages } from '../../lab/traffic';
import {
  killApplyAt,
  losesNothing,
  MID_CUTOVER,
  reviewed,
  startTraffic,
  startWorkloads,
  stopTraffic,
  synth,
} from './scenario';

const BUDGETS = [{ nodes: '20%' }, { nodes: '1', reasons: ['Empty'], schedule: '0 9 * * 1-5', duration: '8h' }];
/** Every setting that reaches Karpenter's objects, so that its own definitions check each. */
const POOL = {
  ...{ spot: true, maxPods: 58, weight: 10, limits: { cpu: 100, memory: '400Gi' }, budgets: BUDGETS },
  ...{ userData: 'echo ${HOME}', imdsHopLimit: 2, detailedMonitoring: true, tags: { team: 'web' } },
  disk: { sizeGiB: 80, iops: 4000, throughputMiBps: 200, kmsKeyArn: 'arn:aws:kms:us-east-1:123456789012:key/1' },
  requirements: [{ key: 'karpenter.k8s.aws/instance-cpu', operator: 'Lt', values: ['17'] }],
};

let lab, karpenter, subnetIds;
async function configure(cutover = {}, pools: any = { main: { cluster: 'prod', ...lab.placement, ...POOL } }) {
  const prod = { version: '1.33', subnetIds, cutover: { drainSeconds: 3, ...cutover } };
  lab.configure({ cluster: { eksClusters: { prod }, karpenterWorkers: pools } });
  await lab.evenkeel('pin');
  await synth(lab);
}
const nodePool = async () => (await kubectlJson(['get', 'nodepool', 'main'])).spec;
const image = async () => (await kubectlJson(['get', 'ec2nodeclass', 'main'])).spec.amiSelectorTerms[0].id;

async function expectReleased(version) {
  expect(await nodePool()).toMatchObject({ disruption: { budgets: BUDGETS }, limits: { cpu: '100' } });
  expect([await image(), karpenter.disrupted]).toEqual([amiOf(version, 1), []]);
}

beforeAll(async () => {
  lab = await eksLab('1.33', await trafficImages());
  subnetIds = await lab.defaultSubnets();
  karpenter = await startKarpenter(lab.machines);
  await configure();
  await lab.tf.apply();
  await startWorkloads(lab);
  await startTraffic(lab);
});
afterAll(() => karpenter.stop().finally(lab.stop));

test('a Karpenter pool goes from 1.33 to 1.34, and the apply after a kill restores its budgets', async () => {
  expect(await lab.nodes()).toEqual(['blue v1.33.4']);
  await lab.evenkeel('upgrade', '--to', '1.34');
  await synth(lab);
  expect(await reviewed(lab)).toContain('Karpenter replaces the nodes of main, after a cutover has moved their pods');
  await losesNothing(lab, 'Karpenter, 1.33 to 1.34', async () => {
    await killApplyAt(lab, MID_CUTOVER);
    expect((await nodePool()).disruption.budgets).toEqual([{ nodes: '0' }]);
    expect((await lab.tryEvenkeel('status')).stdout).toMatch(/NodePool main +held by a cutover/);
    await lab.tf.apply();
  });
  expect(await lab.nodes()).toEqual(['green v1.34.3']);
  await expectReleased('1.34');
});

test('a change that is killed and then reverted restores them too', async () => {
  await stopTraffic(lab);
  const before = lab.lock();
  await lab.evenkeel('rollback');
  await synth(lab);
  await losesNothing(lab, 'Karpenter, reverted', async () => {
    await killApplyAt(lab, MID_CUTOVER);
    lab.setLock(before);
    await synth(lab);
    await lab.tf.apply();
  });
  expect(await lab.nodes()).toEqual(['green v1.34.3']);
  await expectReleased('1.34');
});

test('an image that never gets Ready costs no request, and Karpenter gets the old one back', async () => {
  lab.broken.add(amiOf('1.34', ++lab.state.release));
  await lab.evenkeel('upgrade');
  await configure({ podTimeoutSeconds: 20 });
  await losesNothing(lab, 'Karpenter, a bad image', async () => {
    expect(await lab.tf.tryApply()).toMatchObject({ code: 1, output: expect.stringContaining('Gave up after 20 s') });
    await expectReleased('1.34');
    await lab.evenkeel('rollback');
    await configure();
    await lab.tf.apply();
  });
  expect(await lab.nodes()).toEqual(['green v1.34.3']);
});

test('a taint that a StatefulSet does not tolerate stops the cutover before any pod does', async () => {
  const uids = async () => (await lab.space.get('pods')).map(({ metadata }) => metadata.uid);
  await lab.space.settled();
  const [lock, pods, spec] = [lab.lock(), await uids(), await nodePool()];
  const taints = [...lab.placement.taints, { key: 'dedicated', value: 'other', effect: 'NoSchedule' }];
  await configure({}, { main: { cluster: 'prod', ...lab.placement, ...POOL, taints } });
  const { code, output } = await lab.tf.tryApply();
  expect([code, await uids(), await nodePool()]).toEqual([1, pods, spec]);
  expect(output).toMatch(/db fits none of the nodes that stay/);
  lab.setLock(lock);
  await configure();
  await lab.tf.apply();
});

test("control: left to Karpenter's own drift, a new image fails requests", async () => {
  const spec = { amiSelectorTerms: [{ id: amiOf('1.33', 1) }] };
  const load = await lab.space.underLoad(['slow'], async () => {
    await kubectl(['patch', 'ec2nodeclass', 'main', '--type=merge', '--patch', JSON.stringify({ spec })]);
    await until('a new node', async () => String(await lab.nodes()) === 'green v1.33.4', 300);
  });
  report(`Karpenter's own drift: ${load.failed} of ${load.ok + load.failed} failed`);
  expect(load.failed).toBeGreaterThan(0);
});

test('deleting the pool is blocked by review, and ends its nodes', async () => {
  await configure({}, {});
  expect(reviewOf(await lab.tf.plan())).toMatchObject({ blocked: true });
  await lab.tf.apply();
  await until('its nodes to end', async () => (await lab.nodes()).length === 0);
  expect(await kubectl(['get', 'nodepools,ec2nodeclasses', '-o', 'name'])).toBe('');
});
