import { CUTOVER_DEFAULTS } from '../../../lib/contracts/cutover';
import { NewNodes } from '../../../lib/runtime/cutover/new-nodes';
import { Run } from '../../../lib/runtime/cutover/run';

beforeAll(() => void jest.spyOn(process.stderr, 'write').mockReturnValue(true));
afterAll(() => void jest.restoreAllMocks());

const node = (name, zone, kubeletVersion = 'v1.34.3') => ({
  metadata: { name, labels: { zone } },
  status: { conditions: [{ type: 'Ready', status: 'True' }], nodeInfo: { kubeletVersion } },
});

/** One old node with a volume in zone c, and a group that launches into `zones` in turn. */
function scene(zones, version?) {
  const [from, to, patches] = [[node('old', 'c')], [], []];
  const kube: any = {
    list: async () => [],
    get: async () => ({ gitVersion: 'v1.34.3' }),
    patch: async (_path, body) => patches.push(body),
  };
  const pool = {
    name: 'main',
    survey: () => ({ from, to, wanted: 1 }),
    async grow(size) {
      while (to.length < Math.min(size, zones.length)) to.push(node(`new-${to.length}`, zones[to.length], version));
      return Math.min(size, zones.length);
    },
  };
  const affinity = { nodeSelectorTerms: [{ matchExpressions: [{ key: 'zone', operator: 'In', values: ['c'] }] }] };
  const move = { pod: { spec: { nodeName: 'old' } }, way: 'evict', volumes: [{ claim: 'shop/data', affinity }] };
  const fresh = new NewNodes(new Run(kube, CUTOVER_DEFAULTS, []), pool, pool.survey());
  return { to, patches, fresh, bringUp: () => fresh.bringUp({ moves: [move], blockers: [] } as any) };
}

test("the group grows until a node is in the volume's zone, and no further", async () => {
  const { to, bringUp } = scene(['a', 'c', 'b']);
  await bringUp();
  expect(to.map(({ metadata }) => metadata.labels.zone)).toEqual(['a', 'c']);
});

test('a zone that the group cannot reach is named', async () => {
  await expect(scene(['a']).bringUp()).rejects.toThrow('no new node can mount the claim shop/data, which needs zone=c');
});

test('new nodes are kept from the autoscaler, and one is added when a pod finds no room', async () => {
  const { to, patches, fresh, bringUp } = scene(['c', 'a']);
  await bringUp();
  expect(patches[0].metadata.annotations['cluster-autoscaler.kubernetes.io/scale-down-disabled']).toBe('true');
  await fresh.makeRoom();
  expect(to).toHaveLength(2);
});

test('a custom image that is newer than the control plane takes no pods', async () => {
  await expect(scene(['c'], 'v1.35.0').bringUp()).rejects.toThrow('newer than the control plane');
});

test('a pool that is larger than is wanted still grows by one for room', async () => {
  const { to, fresh, bringUp } = scene(Array(9).fill('c'));
  to.push(...Array.from({ length: 7 }, (_, index) => node(`new-${index}`, 'c')));
  await bringUp();
  await fresh.makeRoom();
  expect(to).toHaveLength(8);
});
