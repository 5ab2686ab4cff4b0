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

test.each([
  ['upgrade', false, { categories: ['UPGRADE_READINESS'], kubernetesVersions: ['1.34'], statuses: ['ERROR'] }],
  ['rollback', true, { categories: ['ROLLBACK_READINESS'], statuses: ['ERROR'] }],
])('each failing %s insight blocks, until it is allowed by name', async (kind, lowering, filter) => {
  const sent = fakeAws({
    ListInsights: ({ nextToken }) =>
      nextToken ? { insights: [{ name: 'Add-ons' }] } : { insights: [{ name: 'Skew' }], nextToken: 'more' },
  });
  const blockers = await failingInsights(config, 'prod', '1.34', lowering);
  expect(sent[0][1].filter).toEqual(filter);
  expect(notAllowed(blockers, { insights: ['Skew'] }).map(({ subject }) => subject)).toEqual([
    `The ${kind} insight "Add-ons"`,
  ]);
});
