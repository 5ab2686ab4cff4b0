import fc from 'fast-check';
import { etcdMembers, parseMembers } from '../../lib/runtime/linode/control-plane/etcd';
import { nextMove } from '../../lib/runtime/linode/control-plane/next-move';
import { preflight, versionProblems } from '../../lib/runtime/linode/control-plane/version';

const well = (name) => ({ name, votes: true, healthy: true, serving: true, stopped: false });
const dead = (name) => ({ ...well(name), healthy: false });

/** Each move, with the members that it leaves. */
function moves(present, wanted) {
  const move = nextMove(present, wanted);
  if (move.action === 'done' || move.action === 'wait') return [{ ...move, present }];
  const after =
    move.action === 'admit' ? [...present, well(move.name)] : present.filter(({ name }) => name !== move.name);
  return [{ ...move, present: after }, ...moves(after, wanted)];
}
const story = (present, wanted) =>
  moves(present, wanted)
    .map(({ action, name = '' }) => `${action} ${name}`.trim())
    .join(', ');

test('a member joins before one leaves', () => {
  expect(story(['a', 'b', 'c'].map(well), ['x', 'y', 'z'])).toBe(
    'admit x, retire a, admit y, retire b, admit z, retire c, done',
  );
  expect(story([well('a')], ['x'])).toBe('admit x, retire a, done');
});

test('a dead member leaves before its replacement joins', () => {
  expect(story([well('a'), dead('b'), well('c')], ['a', 'x', 'c'])).toBe('retire b, admit x, done');
});

test('nothing live goes while a member that stays is unwell', () => {
  expect(story([well('a'), well('b'), well('c'), dead('x')], ['x', 'y', 'z'])).toBe('wait x');
  expect(story([well('a'), { ...well('x'), votes: false }], ['x'])).toBe('wait x');
});

test('after a revert, a member that had stopped joins afresh', () => {
  expect(story([{ ...well('a'), stopped: true }, well('x')], ['a'])).toBe('retire a, admit a, retire x, done');
});

test('from any control plane with a quorum to any other, the quorum holds throughout', () => {
  const names = fc
    .constantFrom(1, 3)
    .chain((size) => fc.shuffledSubarray([...'abcde'], { minLength: size, maxLength: size }));
  fc.assert(
    fc.property(names, names, fc.boolean(), (from, wanted, oneIsDead) => {
      const isDead = (name) => oneIsDead && from.length === 3 && name === from.find((one) => !wanted.includes(one));
      const all = moves(
        from.map((name) => (isDead(name) ? dead : well)(name)),
        wanted,
      );
      for (const { present } of all)
        expect(present.filter(({ healthy }) => healthy).length * 2).toBeGreaterThan(present.length);
      expect(
        all
          .at(-1)
          .present.map(({ name }) => name)
          .sort(),
      ).toEqual(wanted.toSorted());
    }),
    { seed: 6, numRuns: 300 },
  );
});

test("etcdctl's members are read with their health, one that never started included", () => {
  const list = `8e9e, started, demo-cp-1, https://10.0.0.2:2380, https://10.0.0.2:2379, false
91bc, started, demo-cp-2, https://10.0.0.22:2380, https://10.0.0.22:2379, false
fd42, unstarted, , https://10.0.0.4:2380, , true\n`;
  const health =
    'https://10.0.0.22:2379 is healthy: successfully committed\nhttps://10.0.0.2:2379 is unhealthy: failed to commit';
  expect(parseMembers(list, health)).toEqual([
    { id: '8e9e', name: 'demo-cp-1', address: '10.0.0.2', votes: true, healthy: false },
    { id: '91bc', name: 'demo-cp-2', address: '10.0.0.22', votes: true, healthy: true },
    { id: 'fd42', name: '', address: '10.0.0.4', votes: false, healthy: false },
  ]);
});

test('in a new cluster, etcd is asked once there is the service account that a pod needs', async () => {
  let looksUntilMade = 3;
  const kube = {
    get: async (path) => {
      if (path !== '/api/v1/namespaces/kube-system/serviceaccounts/default')
        return { status: { containerStatuses: [{ state: { terminated: {} } }] } };
      return --looksUntilMade > 0 ? undefined : {};
    },
    create: async () => {
      if (looksUntilMade > 0) throw new Error('serviceaccount "default" not found');
    },
    text: async () => '8e9e, started, demo-cp-1, https://10.0.0.2:2380, https://10.0.0.2:2379, false',
    delete: async () => undefined,
  };
  const said = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  expect(await etcdMembers(kube as any, {})).toMatchObject([{ name: 'demo-cp-1' }]);
  expect(said).toHaveBeenCalledWith('Waiting for the service account kube-system/default.\n');
  said.mockRestore();
});

test.each([
  ['1.34.3', ['v1.33.4'], ['v1.33.4'], undefined],
  ['1.34.1', ['v1.34.3'], ['v1.33.4'], undefined],
  ['1.33.4', ['v1.33.4', 'v1.34.3'], ['v1.33.4'], undefined],
  ['1.33.4', ['v1.34.3'], ['v1.33.4'], 'down to 1.33.4'],
  ['1.35.0', ['v1.33.4', 'v1.34.3'], [], 'skips 1.34'],
  ['1.37.0', ['v1.36.0'], ['v1.33.4'], 'more than 3 minor versions behind'],
])('going to %s from %j with workers on %j: %s', (version, members, workers, problem) => {
  expect(versionProblems(version, members, workers)).toEqual(problem ? [expect.stringContaining(problem)] : []);
});

test('an upgrade warns, by name, of an API that is in use and that it removes', async () => {
  const member = { metadata: { name: 'cp' }, status: { nodeInfo: { kubeletVersion: 'v1.33.4' } } };
  const kube = {
    list: async (path) => (path.endsWith('/nodes') ? [member] : []),
    text: async () =>
      'apiserver_requested_deprecated_apis{group="g.test",removed_release="1.34",resource="things",version="v1beta1"} 1',
  };
  const said = jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  await preflight(kube as any, { version: '1.34.3', workers: [], cutover: {} } as any);
  expect(said.mock.calls.flat()).toEqual([
    'Warning: The API g.test/v1beta1/things is still being called, and Kubernetes 1.34 no longer serves it.\n',
  ]);
  said.mockRestore();
});
