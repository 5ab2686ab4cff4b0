import { eksLab } from '../../lab/eks';
import { trafficImages } from '../../lab/traffic';
import {
  killApplyAt,
  killedAndFinished,
  losesNothing,
  MID_CUTOVER,
  reviewed,
  startTraffic,
  startWorkloads,
  stopTraffic,
  synth,
} from './scenario';

let lab, subnetIds;
async function configure(pool) {
  lab.configure({
    cluster: {
      eksClusters: { prod: { version: '1.33', subnetIds, cutover: { drainSeconds: 3 } } },
      blueGreenWorkers: { main: { cluster: 'prod', maxSize: 3, ...lab.placement, ...pool } },
    },
  });
  await lab.evenkeel('pin');
  await synth(lab);
}
const deletions = () => lab.state.calls.filter((call) => call.startsWith('node group deleted'));

beforeAll(async () => {
  lab = await eksLab('1.33', await trafficImages());
  subnetIds = await lab.defaultSubnets();
  await configure({ managed: true });
  await lab.tf.apply();
  await startWorkloads(lab);
  await startTraffic(lab);
});
afterAll(() => lab.stop());

test('a managed pool goes from 1.33 to 1.34, through a kill', async () => {
  await lab.evenkeel('upgrade', '--to', '1.34');
  await synth(lab);
  expect(await reviewed(lab)).toMatch(/main-blue-\S+ is deleted, after a cutover has moved its pods/);
  await losesNothing(lab, 'managed, 1.33 to 1.34', () => killedAndFinished(lab));
  expect([await lab.nodes(), await lab.managedSizes()]).toEqual([['green v1.34.3'], ['1/1/3: 1']]);
  expect(deletions()).toEqual(['node group deleted with 0 nodes']);
});

test('its minimum can rise above its size, and rollback takes it back to nodes older than the control plane', async () => {
  await stopTraffic(lab);
  await configure({ managed: true, minSize: 2 });
  await lab.tf.apply();
  expect(await lab.managedSizes()).toEqual(['2/2/3: 2']);

  await lab.evenkeel('rollback');
  await configure({ managed: true });
  await losesNothing(lab, 'managed, rollback', () => lab.tf.apply());
  expect(await lab.nodes()).toEqual(['blue v1.33.4', 'blue v1.33.4']);
});

test('a held colour comes up beside it, and takes over with the nodes that it has', async () => {
  await lab.evenkeel('upgrade', '--hold');
  await configure({ managed: true, maxSize: 1 });
  await lab.tf.apply();
  expect(await lab.nodes()).toEqual(['blue v1.33.4', 'green v1.34.3']);

  await lab.evenkeel('upgrade');
  await configure({ managed: true });
  await losesNothing(lab, 'managed, held colour', () => lab.tf.apply());
  expect([lab.state.calls.includes('node group made'), await lab.managedSizes()]).toEqual([false, ['1/1/3: 1']]);
});

test('an edit that is killed and then reverted leaves one group', async () => {
  await configure({ managed: true, maxPods: 50 });
  expect(await reviewed(lab)).toMatch(/is replaced, .*after a cutover has moved its pods/);
  await losesNothing(lab, 'managed, reverted', async () => {
    await killApplyAt(lab, MID_CUTOVER);
    await configure({ managed: true });
    await lab.tf.apply();
  });
  expect(deletions()).toEqual(Array(2).fill('node group deleted with 0 nodes'));
  expect(await lab.managedSizes()).toHaveLength(1);
});
