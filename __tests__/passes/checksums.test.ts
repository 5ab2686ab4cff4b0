import { runPasses } from '../../lib/passes';
import { configurationOf, object, passOver, SPELLINGS, workload } from '../support/objects';

const site = object('ConfigMap', 'site', { data: { A: '1', B: '2' } });
const db = object('Secret', 'db', { data: { A: 'MQ==' } });
const both = { container: { envFrom: [{ configMapRef: { name: 'site' } }, { secretRef: { name: 'db' } }] } };
const keysIn = (expression) => /contains\((\[.*?\]), key_\)/.exec(expression)?.[1];
const volume = (source, mount = {}) => ({
  volumes: [{ name: 'v', ...source }],
  container: { volumeMounts: [{ name: 'v', mountPath: '/v', ...mount }] },
});
const items = [
  { key: 'A', path: 'a' },
  { key: 'B', path: 'b' },
];

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  const run = (props, others = [site, db]) => passOver(spelling, [workload(props), ...others]);

  test.each([
    ['envFrom', { container: { envFrom: [{ configMapRef: { name: 'site' } }] } }, 'configmap.site', undefined],
    [
      'a key in env',
      { container: { env: [{ name: 'X', valueFrom: { secretKeyRef: { name: 'db', key: 'A' } } }] } },
      'secret.db',
      '["A"]',
    ],
    [
      'an init container',
      { initContainers: [{ name: 'i', envFrom: [{ secretRef: { name: 'db' } }] }] },
      'secret.db',
      undefined,
    ],
    ['a volume', volume({ secret: { secretName: 'db' } }), 'secret.db', undefined],
    ['items', volume({ configMap: { name: 'site', items } }), 'configmap.site', '["A", "B"]'],
    ['a subPath', volume({ configMap: { name: 'site' } }, { subPath: 'B' }), 'configmap.site', '["B"]'],
    ['a subPath of items', volume({ configMap: { name: 'site', items } }, { subPath: 'a' }), 'configmap.site', '["A"]'],
    ['a projection', volume({ projected: { sources: [{ secret: { name: 'db' } }] } }), 'secret.db', undefined],
  ])('%s is hashed, by the keys that it reads', (_, props, key, keys) => {
    const { checksums } = run(props);
    expect(Object.keys(checksums)).toEqual([`checksum/${key}`]);
    expect(keysIn(checksums[`checksum/${key}`])).toBe(keys);
  });

  test.each(['Deployment', 'StatefulSet', 'DaemonSet'])('a %s gets them', (kind) => {
    expect(run({ kind, ...both }).report).toMatchObject({
      kind,
      restartsOn: ['ConfigMap/site', 'Secret/db'],
      unresolved: [],
    });
  });

  test("a Secret's hash is keyed with what a reader of pods cannot see", () => {
    const key =
      spelling === 'manifest'
        ? 'terraform_data.evenkeel_checksum_key.input'
        : 'kubernetes_secret_v1.db.metadata[0].uid';
    expect(run(both).checksums['checksum/secret.db']).toContain(`jsonencode([${key}, `);
  });

  test.each([
    [{ 'evenkeel/restart-on': 'None' }, []],
    [{ 'evenkeel/restart-on': 'secret/db' }, ['Secret/db']],
    [{ 'evenkeel/restart-on': 'none', 'evenkeel/also-restart-on': 'ConfigMap/site' }, ['ConfigMap/site']],
    [{ 'reloader.stakater.com/auto': 'true' }, []],
    [{ 'reloader.stakater.com/auto': 'false' }, ['ConfigMap/site', 'Secret/db']],
  ])('with %j it restarts on %j', (annotations, restartsOn) => {
    const { report, checksums } = run({ annotations, ...both });
    expect(report.restartsOn).toEqual(restartsOn);
    expect(Object.keys(checksums)).toHaveLength(restartsOn.length);
  });

  test('a pull secret restarts nothing unless it is asked to', () => {
    const pod = { imagePullSecrets: [{ name: 'db' }] };
    expect(run(pod).report.restartsOn).toEqual([]);
    expect(run({ ...pod, annotations: { 'evenkeel/also-restart-on': 'Secret/db' } }).report.restartsOn).toEqual([
      'Secret/db',
    ]);
  });

  test('an object of that name in another namespace is not the one', () => {
    const elsewhere = object('ConfigMap', 'site', { metadata: { namespace: 'other' } });
    expect(run(both, [elsewhere]).report).toMatchObject({
      restartsOn: [],
      unresolved: ['ConfigMap/site', 'Secret/db'],
    });
  });

  test('following reads a ConfigMap through a data source, but never a Secret', () => {
    const { configuration, report } = run({ annotations: { 'evenkeel/follow': 'all' }, ...both }, []);
    expect(Object.keys(configuration.data)).toEqual(['kubernetes_config_map_v1']);
    expect(report).toMatchObject({ restartsOn: ['ConfigMap/site', 'Secret/db'], unresolved: [] });
  });

  test('names too long for an annotation stay distinct', () => {
    const names = ['a', 'b'].map((end) => 'x'.repeat(100) + end);
    const container = { envFrom: names.map((name) => ({ configMapRef: { name } })) };
    const keys = Object.keys(
      run(
        { container },
        names.map((name) => object('ConfigMap', name)),
      ).checksums,
    );
    expect(keys).toEqual([expect.stringMatching(/^checksum\/.{63}$/), expect.stringMatching(/^checksum\/.{63}$/)]);
  });

  test('mistaken annotations are all refused, with the cure', () => {
    const annotations = { 'evenkeel/restart-on': 'site', 'evenkeel/drain-second': '3' };
    expect(() => run({ annotations })).toThrow(
      /"ConfigMap\/site, Secret\/db"[^]*Did you mean "evenkeel\/drain-seconds"/,
    );
  });
});

test('a ConfigMap that depends on its reader is left out, since its hash would make a cycle', () => {
  const circular = object('ConfigMap', 'site', { data: { ID: '${kubernetes_deployment_v1.web.id}' } });
  const { report, warnings } = passOver('provider', [workload(both), circular]);
  expect(report.restartsOn).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('itself depends on it')]);
});

test('ignoring all annotations is warned of, since it freezes the checksums', () => {
  const configuration = configurationOf('provider', [workload(both), site]);
  configuration.resource.kubernetes_deployment_v1.web.lifecycle = {
    ignore_changes: ['spec[0].template[0].metadata[0].annotations'],
  };
  expect(runPasses(configuration).notes.map(({ message }) => message)).toContainEqual(
    expect.stringContaining('ignore_changes lists'),
  );
});
