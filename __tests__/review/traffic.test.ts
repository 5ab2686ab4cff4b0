import { runPasses } from '../../lib/passes';
import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';
import { literalOf } from '../../lib/terraform/template';
import { mapStrings } from '../../lib/util/json';
import { configurationOf, service, workload } from '../support/objects';

const ADDRESSES = ['kubernetes_manifest.deployment_web', 'kubernetes_manifest.service_web'];
const BOTH = { 'evenkeel/longest-request-seconds': '40', 'evenkeel/balancer-seconds': '15' };
const PROXY = { 'evenkeel/proxy': 'http' };

/** Review's words on a release, with these settings before and after it. The plan has no steps. */
function reviewed(was, is, { serviceWaits = false } = {}) {
  const [before, after] = [was, is].map((annotations, tag) => {
    const objects = [workload({ annotations, container: { image: `web:${tag}` } }), service()];
    const { resource }: any = runPasses(configurationOf('manifest', objects)).configuration;
    const manifests = ADDRESSES.map((address) => resource.kubernetes_manifest[address.split('.')[1]].manifest);
    return manifests.map((manifest) => ({ manifest: mapStrings(manifest, literalOf) }));
  });
  const changes = ADDRESSES.map((address, index) => {
    const same = JSON.stringify(before[index]) === JSON.stringify(after[index]);
    const change = { actions: [same ? 'no-op' : 'update'], before: before[index], after: after[index] };
    return { address, mode: 'managed', type: 'kubernetes_manifest', change };
  });
  const resources = [
    { address: ADDRESSES[0] },
    { address: ADDRESSES[1], depends_on: serviceWaits ? [ADDRESSES[0]] : [] },
  ];
  const plan = { format_version: '1.2', resource_changes: changes, configuration: { root_module: { resources } } };
  const found = review(parsePlan(JSON.stringify(plan), 'plan.json'), []).changes;
  return ADDRESSES.map((wanted) => found.find(({ address }) => address === wanted)).map(
    (one) => one && `${one.verdict}: ${one.cause}`,
  );
}

test.each([
  [{}, {}, 'short requests on new connections.'],
  [BOTH, BOTH, 'requests of up to 40 s on new connections, behind a balancer that lags by up to 15 s.'],
  [PROXY, PROXY, 'requests of up to 30 s on new and open connections.'],
  [{}, PROXY, 'short requests on new connections.'],
])('from %j to %j, it is safe for %s', (was, is, conditions) => {
  expect(reviewed(was, is, { serviceWaits: true })[0]).toMatch(
    RegExp(`^rolls-safely: .* That is safe for ${conditions}$`),
  );
});

test('a rollout whose old pods stop too soon for the stated traffic is not called safe', () => {
  expect(reviewed({}, BOTH)[0]).toMatch(/^unknown: .*serve for only 5 s/);
});

test.each([
  ['on, after the rollout', {}, PROXY, true, 'rolls-safely'],
  ['on, at once', {}, PROXY, false, 'downtime'],
  ['off, at once', PROXY, {}, false, 'rolls-safely'],
  ['off, after the rollout', PROXY, {}, true, 'downtime'],
])("a Service that turns the proxy's port %s", (_, was, is, serviceWaits, verdict) => {
  expect(reviewed(was, is, { serviceWaits })[1]).toMatch(RegExp(`^${verdict}: Service web`));
});
