import { closed, held, respecify, strayHolds } from '../../../lib/runtime/eks/karpenter-holds';
import { NODE_CLAIMS, NODE_POOLS } from '../../../lib/runtime/eks/karpenter-objects';
import { survivors } from '../../../lib/runtime/eks/pools';
import { FakeKube, useFakeClock } from '../../support/kube';

useFakeClock();

const PATH = `${NODE_POOLS}/apps`;
const SPEC = {
  template: { metadata: { labels: { 'evenkeel/launch': 'old' } } },
  disruption: { consolidateAfter: '1m', budgets: [{ nodes: '20%' }] },
};

/** A NodePool that two killed cutovers have held, with a node of its own launch and one of a newer. */
async function scene() {
  const kube = new FakeKube();
  kube.objects.set('/apis/karpenter.sh/v1', {});
  kube.objects.set(PATH, { metadata: { name: 'apps' }, spec: SPEC });
  for (const name of ['old', 'new']) {
    kube.put({ kind: 'Node', metadata: { name } });
    const labels = { 'karpenter.sh/nodepool': 'apps', 'evenkeel/launch': name };
    kube.objects.set(`${NODE_CLAIMS}/${name}`, { metadata: { name, labels }, status: { nodeName: name } });
  }
  for (let run = 0; run < 2; run++) await respecify(kube, PATH, 'temporarily', (spec) => closed(held(spec)));
  return kube;
}

test('a hold on a NodePool that has left the goal ends, and nodes that Karpenter would then replace are spared', async () => {
  const kube = await scene();
  expect(kube.objects.get(PATH).spec).toMatchObject({
    disruption: { budgets: [{ nodes: '0' }] },
    limits: { cpu: '0' },
  });
  await strayHolds(kube, []).prepare();
  expect(kube.objects.get(PATH)).toEqual({ metadata: { name: 'apps', annotations: {} }, spec: SPEC });
  expect(kube.all('Node').map(({ metadata }) => metadata.annotations?.['karpenter.sh/do-not-disrupt'])).toEqual([
    undefined,
    'true',
  ]);
});

test('a hold on one that is in the goal stays', async () => {
  const kube = await scene();
  await strayHolds(kube, ['apps']).prepare();
  expect(kube.objects.get(PATH).spec.disruption.budgets).toEqual([{ nodes: '0' }]);
});

test('a pool that another takes over does not serve', () => {
  const { groups, karpenter } = survivors({
    groups: [
      { pool: 'a', group: 'prod-a-blue' },
      { pool: 'b', colour: 'blue', managed: true },
      { pool: 'c', group: 'prod-c-blue', nodePools: ['d'] },
    ],
    karpenter: [{ pool: 'd' }, { pool: 'e', foreignGroups: ['prod-a-blue'], managedGroups: ['b-1'] }],
    nodeGroups: { 'b/blue': 'b-1' },
  } as any);
  expect([...groups, ...karpenter].map(({ pool }) => pool)).toEqual(['c', 'e']);
});
