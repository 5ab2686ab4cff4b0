import { startLinode } from '../../lab/linode/cloud';
import { linodeProject, startWeb } from '../../lab/linode/cluster';
import { underLoad } from '../../lab/load';
import { report, sleep } from '../../lab/process';

let linode, cluster, web;
const workers = () => linode.machines(/-main-/);
const nodeOfWeb = async () => (await cluster.get('pods', '-l', 'app=web')).items.map(({ spec }) => spec.nodeName);

beforeAll(async () => {
  linode = await startLinode(['1.34.3']);
  cluster = linodeProject(linode.env);
  await cluster.configure({ backups: false });
  await cluster.apply();
  web = await startWeb(cluster);
});
afterAll(async () => {
  await web?.stop();
  await linode.stop();
});

async function scaleTo(count) {
  const load = await underLoad(web.url, () => cluster.apply([`-var=nodes=${count}`]));
  report(`to ${count} workers: ${load.result} s, ${load.failed} of ${load.ok + load.failed} requests failed`);
  expect(load.errors).toEqual([]);
  const { items } = await cluster.get('nodes', '-l', 'evenkeel/pool=main');
  expect(items.map(({ metadata }) => metadata.name)).toEqual(workers().map(({ label }) => label));
  expect(items).toHaveLength(count);
}

test('from 1 worker to 3', async () => {
  const [first] = workers();
  await scaleTo(3);
  expect(workers()[0].id).toBe(first.id);
});

test('from 3 to 2, with the only replica on the node that goes', async () => {
  const [first, second, third] = workers().map(({ label }) => label);
  await cluster.kubectl(['cordon', first, second]);
  await cluster.kubectl(['delete', 'pods', '-l', 'app=web']);
  await cluster.kubectl(['rollout', 'status', 'deployment/web', '--timeout=120s']);
  await cluster.kubectl(['uncordon', first, second]);
  expect(await nodeOfWeb()).toEqual([third]);
  await sleep(3000);

  await scaleTo(2);
  expect(await cluster.changes(['-var=nodes=2'])).toEqual([]);
});

test('the control: kubectl drain loses requests', async () => {
  const [node] = await nodeOfWeb();
  const load = await underLoad(web.url, () =>
    cluster.kubectl(['drain', node, '--ignore-daemonsets', '--pod-selector=app=web']),
  );
  report(`kubectl drain: ${load.failed} of ${load.ok + load.failed} requests failed`);
  expect(load.failed).toBeGreaterThan(0);
});
