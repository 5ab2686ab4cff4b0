import { eksLab } from '../../lab/eks';
import { trafficImages } from '../../lab/traffic';
import {
  killedAndFinished,
  losesNothing,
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
  await configure({});
  await lab.tf.apply();
  await startWorkloads(lab);
  await startTraffic(lab);
});
afterAll(() => lab.stop());

test('a self-managed pool becomes managed, through a kill', async () => {
  await configure({ managed: true });
  expect(await reviewed(lab)).toContain('prod-main-blue goes to 0 nodes, after a cutover has moved its pods');
  await losesNothing(lab, 'self-managed to managed', () => killedAndFinished(lab));
  expect([await lab.sizes('prod-main-blue'), await lab.managedSizes()]).toEqual(['0/0/0: 0', ['1/1/3: 1']]);
});

test('it becomes self-managed again, through a kill', async () => {
  await stopTraffic(lab);
  await configure({});
  await losesNothing(lab, 'managed to self-managed', () => killedAndFinished(lab));
  expect([deletions(), await lab.managedSizes()]).toEqual([['node group deleted with 0 nodes'], []]);
});
