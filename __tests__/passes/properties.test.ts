import fc from 'fast-check';
import { runPasses } from '../../lib/passes';
import { configurationOf, object, podSpec, SPELLINGS, workload } from '../support/objects';

const name = fc.constantFrom('a', 'b', 'c');
const pod = fc
  .record({ reads: fc.subarray(['a', 'b', 'c']), hostPort: fc.constantFrom(undefined, 80) })
  .map(({ reads, hostPort }) => ({
    container: {
      ports: [{ containerPort: 80, hostPort }],
      envFrom: reads.flatMap((name) => [{ configMapRef: { name } }, { secretRef: { name } }]),
    },
  }));
const annotations = fc.constantFrom(undefined, { 'evenkeel/follow': 'all' }, { 'evenkeel/sleep-image': 'busybox' });
const anyObject = fc.oneof(
  fc
    .tuple(fc.constantFrom('Deployment', 'StatefulSet', 'DaemonSet'), name, pod, annotations)
    .map(([kind, name, spec, annotations]) => workload({ kind, name, annotations, ...spec })),
  fc.tuple(name, pod).map(([app, spec]) => object('Pod', app, { metadata: { labels: { app } }, spec: podSpec(spec) })),
  fc
    .tuple(fc.constantFrom('ConfigMap', 'Secret'), name)
    .map(([kind, name]) => object(kind, name, { data: { K: 'dg==' } })),
  fc
    .tuple(name, name, fc.nat(3))
    .map(([own, app, port]) => object('Service', own, { spec: { selector: { app }, ports: [{ port: 80 + port }] } })),
);
const objects = fc.uniqueArray(anyObject, {
  selector: ({ kind, metadata }) => kind + metadata.name,
  maxLength: 12,
  size: 'max',
});
const passed = (configuration) => runPasses(configuration).configuration;

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  test('passes are idempotent, and leave their input alone', () => {
    const property = fc.property(objects, (given) => {
      const input = configurationOf(spelling, given);
      const once = passed(input);
      expect(input).toEqual(configurationOf(spelling, given));
      expect(passed(once)).toEqual(once);
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  test('passes ignore the order of resources', () => {
    const property = fc.property(objects, (given) => {
      expect(passed(configurationOf(spelling, given.toReversed()))).toEqual(passed(configurationOf(spelling, given)));
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
