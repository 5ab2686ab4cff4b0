import { supportWarning } from '../../../lib/runtime/aws/support';
import { admits } from '../../../lib/runtime/cutover/selectors';
import { changedKey, laggingNodeGroups } from '../../../lib/runtime/eks/cluster-checks';
import { outdatedKarpenter, undisruptable } from '../../../lib/runtime/eks/karpenter-checks';
import { crowdedSubnets } from '../../../lib/runtime/eks/subnet-checks';
import { failingInsights, notAllowed } from '../../../lib/runtime/eks/upgrade-checks';
import { config, fakeAws } from './fake-aws';

afterEach(() => void jest.restoreAllMocks());

/** Each subnet is [zone, free addresses], or null if it has been deleted. They come one to a page. */
function check(...subnets) {
  const subnetIds = subnets.map((_, index) => `subnet-${index}`);
  fakeAws({
    DescribeSubnets: ({ NextToken = 0 }) => {
      const index = Number(NextToken);
      const [AvailabilityZone, AvailableIpAddressCount] = subnets[index] ?? [];
      return {
        Subnets: subnets[index] ? [{ SubnetId: subnetIds[index], AvailabilityZone, AvailableIpAddressCount }] : [],
        NextToken: index + 1 < subnets.length ? String(index + 1) : undefined,
      };
    },
  });
  return crowdedSubnets(config, { name: 'prod', resourcesVpcConfig: { subnetIds } });
}

test('five free addresses in each of two zones are enough', async () => {
  expect(await check(['a', 5], ['b', 0], ['c', 5])).toEqual([]);
});

test('with fewer, or all in one zone, each subnet is named with what it has', async () => {
  const [{ subject, problem }] = await check(['a', 900], ['a', 900], ['b', 4], null);
  expect(`${subject} ${problem}`).toMatch(/^Cluster prod needs 5 free addresses/);
  expect(problem).toContain('subnet-1 (a) has 900, subnet-2 (b) has 4, subnet-3 is gone.');
});

const insight = (name, status, lastRefreshTime = new Date()) => ({ name, insightStatus: { status }, lastRefreshTime });

test.each([
  ['upgrade', false, { categories: ['UPGRADE_READINESS'], kubernetesVersions: ['1.34'] }],
  ['rollback', true, { categories: ['ROLLBACK_READINESS'] }],
])('each failing %s insight blocks, until it is allowed by name', async (kind, lowering, filter) => {
  const sent = fakeAws({
    ListInsights: ({ nextToken }) =>
      nextToken
        ? { insights: [insight('Add-ons', 'ERROR')] }
        : { insights: [insight('Skew', 'ERROR')], nextToken: 'more' },
  });
  const blockers = await failingInsights(config, 'prod', '1.34', lowering);
  expect(sent[0][1].filter).toEqual(filter);
  expect(notAllowed(blockers, { insights: ['Skew'] }).map(({ subject }) => subject)).toEqual([
    `The ${kind} insight "Add-ons"`,
  ]);
});

test('an insight that is unknown or stale is explained and stops nothing, and one with a long memory says so', async () => {
  const insights = [
    insight('Fresh', 'PASSING'),
    insight('Old', 'PASSING', new Date('2020-01-02')),
    insight('Skew', 'UNKNOWN'),
    insight('Deprecated APIs removed in Kubernetes v1.34', 'ERROR'),
  ];
  fakeAws({ ListInsights: () => ({ insights }) });
  const findings = await failingInsights(config, 'prod', '1.34');
  expect(findings.map(({ problem }) => problem)).toEqual(
    ['passed on 2020-01-02', 'proves nothing', 'the last 30 days'].map((words) => expect.stringContaining(words)),
  );
  expect(notAllowed(findings)).toEqual([findings[2]]);
});

test.each([
  ['arn:key/a', 'arn:key/b', 1],
  ['arn:key/a', 'arn:key/a', 0],
  ['arn:key/a', 'arn:alias/a', 0],
  [undefined, 'arn:key/b', 0],
])('a cluster with the key %s and a goal of %s has %i blockers', (keyArn, encryptionKey, count) => {
  expect(changedKey({ encryptionConfig: [{ provider: { keyArn } }] }, { encryptionKey } as any)).toHaveLength(count);
});

test('a node group behind the control plane blocks its upgrade', async () => {
  fakeAws({
    ListNodegroups: () => ({ nodegroups: ['1.32', '1.33'] }),
    DescribeNodegroup: ({ nodegroupName }) => ({ nodegroup: { nodegroupName, version: nodegroupName } }),
  });
  expect(await laggingNodeGroups(config, { name: 'prod', version: '1.33' })).toMatchObject([
    { override: ['nodeGroups', '1.32'] },
  ]);
});

test.each([
  ['1.5.3', '1.34', 1],
  ['1.6.0', '1.34', 0],
  ['1.8.1', '1.35', 1],
])('Karpenter %s with Kubernetes %s has %i blockers', async (running, version, count) => {
  const kube: any = { list: async () => [{ metadata: { labels: { 'app.kubernetes.io/version': running } } }] };
  expect(await outdatedKarpenter(kube, version)).toHaveLength(count);
});

test.each([
  [91, undefined],
  [30, expect.stringMatching(/ends on .* \(days left: 30\)/)],
  [-5, expect.stringContaining('bills it as extended support')],
])('standard support that ends in %i days', async (days, warning) => {
  const endOfStandardSupportDate = new Date(Date.now() + days * 86_400_000);
  fakeAws({
    DescribeClusterVersions: () => ({ clusterVersions: [{ clusterVersion: '1.33', endOfStandardSupportDate }] }),
  });
  expect(await supportWarning(config, '1.33')).toEqual(warning);
});

test.each(['topology.kubernetes.io/zone', 'failure-domain.beta.kubernetes.io/zone'])(
  'a volume placed by %s fits only its zone',
  (key) => {
    const affinity = { nodeSelectorTerms: [{ matchExpressions: [{ key, operator: 'In', values: ['a'] }] }] };
    const fits = (zone) => admits(affinity, { metadata: { labels: { 'topology.kubernetes.io/zone': zone } } });
    expect([fits('a'), fits('b')]).toEqual([true, false]);
  },
);

test('a pod that Karpenter may not disrupt blocks, unless its downtime is allowed', () => {
  const move = (value, mayBeDown = false): any => ({
    ...{ mayBeDown, owner: { kind: 'Job', namespace: 'shop', name: 'train' } },
    pod: { metadata: { annotations: { 'karpenter.sh/do-not-disrupt': value } } },
  });
  expect(undisruptable([move('true'), move('false'), move('true', true)])).toMatchObject([
    { override: ['downtime', 'shop/train'] },
  ]);
});
