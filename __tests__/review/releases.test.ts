import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';
import { configurationOf, object, workload } from '../support/objects';

/** The review of an edit to a ConfigMap, whose reader goes from one name to another. */
function reviewOf(...names) {
  const sides = names.map((name, side) => {
    const reader = workload({ container: { envFrom: [{ configMapRef: { name } }] } });
    reader.spec.template.metadata.annotations = { 'checksum/configmap.site': String(side) };
    return configurationOf('manifest', [reader, object('ConfigMap', 'site', { data: { A: String(side) } })]).resource
      .kubernetes_manifest;
  });
  const changes = Object.keys(sides[0]).map((name) => ({
    address: `kubernetes_manifest.${name}`,
    type: 'kubernetes_manifest',
    change: { actions: ['update'], before: sides[0][name], after: sides[1][name] },
  }));
  return review(parsePlan(JSON.stringify({ format_version: '1.2', resource_changes: changes }), 'plan.json'));
}

test.each([
  ['site', 'site', [expect.stringMatching(/^ConfigMap site is edited in place, .*Deployment web.*versionConfig/)]],
  ['site-ek-0000000000', 'site-ek-1111111111', []],
])('from %s to %s, the cause is the key, and versionConfig is suggested only if it is off', (from, to, warnings) => {
  const result = reviewOf(from, to);
  expect(result.changes[0].cause).toBe('Deployment web restarts, because ConfigMap site changed key A.');
  expect(result.warnings.map(({ message }) => message)).toEqual(warnings);
});
