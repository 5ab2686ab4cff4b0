// A real API server, with no kubelets.
import { Kube } from '../../../lib/runtime/kube/client';
import { removeNode } from '../../../lib/runtime/linode/machines';
import { withoutReboots } from '../../../lib/runtime/linode/reboots';
import { KUBECONFIG, kubectl, kubectlJson, startControlPlane, stopControlPlane } from '../../lab/control-plane';
import { kured, KURED_LOCK } from '../../lab/linode/stand-ins';

let kube;
const apply = (object) => kubectl(['apply', '-f', '-'], { input: JSON.stringify(object) });
const lock = async (key = KURED_LOCK) =>
  JSON.parse((await kubectlJson(['-n', 'kube-system', 'get', 'daemonset/kured'])).metadata.annotations[key] ?? 'null');
const hold = (nodeID, minutesAgo = 0) => {
  const value = { nodeID, created: new Date(Date.now() - minutesAgo * 60_000), TTL: 7200e9 };
  return kubectl([
    '-n',
    'kube-system',
    'annotate',
    '--overwrite',
    'daemonset/kured',
    `${KURED_LOCK}=${JSON.stringify(value)}`,
  ]);
};
const during = async (look) => {
  let seen;
  await withoutReboots(kube, { leaving: ['old'], timeoutSeconds: 1 }, async () => void (seen = await look()));
  return seen;
};

beforeAll(async () => {
  await startControlPlane();
  kube = new Kube({ config_path: KUBECONFIG }, {});
  await apply(kured());
  for (const name of ['old', 'kept']) await apply({ apiVersion: 'v1', kind: 'Node', metadata: { name } });
});
afterAll(stopControlPlane);

test("kured's lock is held while nodes are replaced, and given back after a failure too", async () => {
  expect(await during(lock)).toMatchObject({ nodeID: 'evenkeel apply', TTL: 600e9 });
  expect(await lock()).toBeNull();
  await expect(during(() => Promise.reject(new Error('no room')))).rejects.toThrow('no room');
  expect(await lock()).toBeNull();
});

test('a reboot that is under way keeps its lock, and nothing is done meanwhile', async () => {
  await hold('kept');
  const work = jest.fn();
  await expect(during(work)).rejects.toThrow('Waiting for kured to finish rebooting kept.');
  expect([work.mock.calls, (await lock()).nodeID]).toEqual([[], 'kept']);
});

test.each([
  ['has expired', 'kept', 121],
  ['belongs to a node that is gone', 'gone', 0],
  ['belongs to a dead node that is being replaced', 'old', 0],
  ['was left by an apply that was killed', 'evenkeel apply', 0],
])('a lock is taken over if it %s', async (_, holder, minutesAgo) => {
  await hold(holder, minutesAgo);
  expect(await during(lock)).toMatchObject({ nodeID: 'evenkeel apply', TTL: 600e9 });
});

test("kured's own settings choose the annotation and the number of places", async () => {
  await apply(kured(['--concurrency=2', '--lock-annotation=example.com/lock']));
  const ours = { nodeID: 'evenkeel apply' };
  expect(await during(() => lock('example.com/lock'))).toMatchObject({ maxOwners: 2, locks: [ours, ours] });
  expect(await lock('example.com/lock')).toBeNull();
});

test('a pod that ignored the cordon goes with its node, at once', async () => {
  for (const nodeName of ['old', 'kept']) {
    const spec = {
      nodeName,
      tolerations: [{ operator: 'Exists' }],
      containers: [{ name: 'main', image: 'lab.test/web:1' }],
    };
    await apply({ apiVersion: 'v1', kind: 'Pod', metadata: { name: `on-${nodeName}` }, spec });
  }
  await removeNode(kube, 'old');
  expect(await kubectl(['get', 'nodes,pods', '-o', 'name'])).toBe('node/kept\npod/on-kept\n');
});
