import fc from 'fast-check';
import { parseAllDocuments, stringify } from 'yaml';
import { notesIn } from '../../../lib/passes/rendered/comments';
import { postRender } from '../../../lib/passes/rendered/render';
import { object, service, workload } from '../../support/objects';

const documents = (objects) =>
  objects.map(
    (item) => `---\n# Source: chart/x.yaml\n${typeof item === 'string' ? item : stringify(item, { version: '1.1' })}`,
  );

function render(objects, { beside = [], key = 'key', survey = {}, ...job }: any = {}) {
  const whole = { evenkeel: 1, release: { name: 'r', namespace: 'shop' }, settings: {}, rollout: false, ...job };
  const text = postRender(documents(objects).join(''), whole, { beside, key, survey: survey ?? undefined });
  const parsed = parseAllDocuments(text, { uniqueKeys: false }).map((document) =>
    document.errors.length > 0 ? undefined : document.toJS(),
  );
  const find = (kind) => parsed.flatMap((item) => item?.items ?? [item]).find((item) => item?.kind === kind);
  const checksums = find('Deployment')?.spec.template.metadata.annotations ?? {};
  return { text, find, checksums, notes: notesIn(text).map(({ message }) => message) };
}

const config = (data, more = {}) => object('ConfigMap', 'site', { data, ...more });
const reader = (more = {}) =>
  workload({ container: { envFrom: [{ configMapRef: { name: 'site' } }, { secretRef: { name: 'db' } }] }, ...more });
const keyReader = workload({
  container: { env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'site', key: 'a' } } }] },
});

describe('checksums', () => {
  test('change with what a pod reads, and with nothing else', () => {
    const sum = (data, more?) => render([config(data, more), keyReader]).checksums['checksum/configmap.site'];
    expect(sum({ a: '1' })).toMatch(/^[0-9a-f]{64}$/);
    expect(sum({ a: '2' })).not.toBe(sum({ a: '1' }));
    expect(sum({ b: '2', a: '1' }, { metadata: { labels: { x: 'y' } } })).toBe(sum({ a: '1' }));
  });

  test('keep their recipe, since a new one would restart every pod', () => {
    const { checksums } = render([config({ a: '1' }), object('Secret', 'db', { stringData: { b: '2' } }), reader()]);
    expect(checksums).toMatchInlineSnapshot(`
     {
       "checksum/configmap.site": "a8371ad44dfb9e73f33bb468677c1665604ce73228288bb9e06f009329b404b5",
       "checksum/secret.db": "73d6f1bdc2d4ed5d491950097175dcbfe62931b583c7b162ee09402b6494c9dd",
     }
    `);
  });

  test('of a Secret need the key, and are the same from data and stringData', () => {
    const sum = (fields, key = 'one') =>
      render([object('Secret', 'db', fields), reader()], { key }).checksums['checksum/secret.db'];
    expect(sum({ data: { a: btoa('pw') } })).toBe(sum({ stringData: { a: 'pw' } }));
    expect(sum({ stringData: { a: 'pw' } }, 'two')).not.toBe(sum({ stringData: { a: 'pw' } }));
  });

  test("cover the stack's objects in the pod's namespace, and the rest are reported", () => {
    const beside = (namespace, a) => [
      { kind: 'ConfigMap', metadata: { name: 'site', namespace }, data: { a }, binaryData: {} },
    ];
    const first = render([reader()], { beside: beside('shop', 'hash-1') });
    expect(first.checksums).not.toEqual(render([reader()], { beside: beside('shop', 'hash-2') }).checksums);
    expect(first.notes).toEqual([
      'Deployment web restarts on ConfigMap/site.',
      'Deployment web reads Secret/db, defined elsewhere, and will not restart when that changes.',
    ]);
    expect(render([reader()], { beside: beside('other', 'hash-1') }).checksums).toEqual({});
  });

  test.each([
    [{ restartOn: ['Secret/db'] }, {}, ['checksum/secret.db']],
    [{ restartOn: 'none' }, {}, []],
    [{}, { 'evenkeel/restart-on': 'ConfigMap/site' }, ['checksum/configmap.site']],
    [{}, { 'reloader.stakater.com/auto': 'true' }, []],
  ])('follow the settings %j and annotations %j', (settings, annotations, keys) => {
    const { checksums } = render([config({}), object('Secret', 'db'), reader({ annotations })], { settings });
    expect(Object.keys(checksums)).toEqual(keys);
  });

  test("leave a chart's own in place, and reach into a List", () => {
    const own = reader();
    own.spec.template.metadata.annotations = { 'checksum/config': 'theirs' };
    const { checksums } = render([{ apiVersion: 'v1', kind: 'List', items: [config({}), own] }]);
    expect(checksums).toEqual({ 'checksum/config': 'theirs', 'checksum/configmap.site': expect.any(String) });
  });
});

describe('the rest of the manifest', () => {
  test('keeps its bytes, even where only Helm would accept it', () => {
    const odd = [
      'kind: X\r\napiVersion: a/v1\r\nmetadata: {name: a, name: b}\r\nmax: 9223372036854775807 # big\r\n',
      '# nothing\n',
      'a: |\n  ---\n  b\n',
    ];
    expect(render(odd).text).toBe(documents(odd).join(''));
  });

  test('is passed on with a warning where it cannot be read', () => {
    const { text, notes } = render(['a: [\n']);
    expect(text).toContain('a: [\n');
    expect(notes).toEqual(['A document of chart/x.yaml could not be read, and is left as it is.']);
  });

  test.each([
    ['["a",\n          "b"]', ['a', 'b']],
    ['[\n"a]", it\'s, # [\n{b: "c"}\n]', ['a]', "it's", { b: 'c' }]],
    ["\n            - \"a\nb\n\n  c\\\"d\"\n            - 'e\nf''g'", ['a b\nc"d', "e f'g"]],
    ['["a"]# b', ['a']],
  ])('is read where Helm is more lenient than YAML: args: %j', (written, args) => {
    const text = stringify(keyReader).replace('  image:', `  args: ${written}\n          image:`);
    const { checksums, find } = render([config({ a: '1' }), text]);
    expect(find('Deployment').spec.template.spec.containers[0]).toMatchObject({ args, image: 'web:1' });
    expect(Object.keys(checksums)).toEqual(['checksum/configmap.site']);
  });

  test("keeps its meaning in a changed object, by Helm's rules for plain scalars", () => {
    const written = stringify(keyReader).replace(
      '    spec:',
      '    spec:\n      hostIPC: yes\n      priority: 0644\n      subdomain: 12:30\n      hostname: "no"',
    );
    const { metadata, spec } = render([config({ a: '1' }), written]).find('Deployment');
    expect(spec.template.spec).toMatchObject({ hostIPC: true, priority: 420, subdomain: '12:30', hostname: 'no' });
    expect(metadata).toEqual({ name: 'web' });
  });

  test('keeps any text', () => {
    const piece = fc.oneof(
      fc.constantFrom('${', '$${', '%{', '$', '"', '\\', '\r\n', '\n---\n', '\u2028', '\u0085', ' #'),
      fc.string({ unit: 'grapheme' }),
    );
    const property = fc.property(fc.array(piece), (pieces) => {
      const pod = reader({ nodeSelector: { a: pieces.join('') } });
      expect(render([config({}), `${JSON.stringify(pod)}\n`]).find('Deployment').spec.template.spec).toEqual(
        pod.spec.template.spec,
      );
    });
    fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

describe('rollout defaults', () => {
  test('are for releases that ask', () => {
    const container = (rollout) =>
      render([service(), workload()], { rollout }).find('Deployment').spec.template.spec.containers[0];
    expect(container(true)).toMatchObject({
      readinessProbe: { tcpSocket: { port: 8080 } },
      lifecycle: { preStop: { sleep: { seconds: 5 } } },
    });
    expect(container(false)).toEqual({ name: 'main', image: 'web:1' });
  });

  test.each([
    ['a new release has none', {}, undefined],
    ['one that Helm once set stays where it is', { 'shop/Deployment/web': { replicas: 7 } }, 7],
    ["with no view of the cluster it stays the chart's", null, 2],
  ])("an autoscaled workload's replica count: %s", (_, survey, replicas) => {
    const scaler = object('HorizontalPodAutoscaler', 'web', {
      spec: { scaleTargetRef: { kind: 'Deployment', name: 'web' } },
    });
    const { find } = render([scaler, workload({ spec: { replicas: 2 } })], { rollout: true, survey });
    expect(find('Deployment').spec.replicas).toBe(replicas);
  });

  test('a bare pod is reported and left alone', () => {
    const pod = object('Pod', 'stray', { spec: reader().spec.template.spec });
    const { find, notes } = render([config({}), pod], { rollout: true });
    expect(find('Pod')).toEqual(pod);
    expect(notes).toEqual([expect.stringMatching(/^Pod stray is a bare pod/)]);
  });
});

describe('selectors', () => {
  const labels = { app: 'web', version: '2' };
  const chart = () => [
    workload({
      spec: { selector: { matchLabels: labels, matchExpressions: [] }, template: { metadata: { labels }, spec: {} } },
    }),
    object('Service', 'web', { spec: { selector: labels } }),
    {
      ...object('PodDisruptionBudget', 'web', { spec: { selector: { matchLabels: labels } } }),
      apiVersion: 'policy/v1',
    },
  ];
  const running = (version) => ({
    'shop/Deployment/web': { selector: { matchLabels: { version, app: 'web' } } },
    'shop/Service/web': { selector: { version, app: 'web' } },
  });

  test('that stay the same pass', () => {
    expect(render(chart(), { survey: running('2') }).notes).toEqual([]);
  });

  test('that change are refused, with both and the way through', () => {
    expect(() => render(chart(), { survey: running('1') })).toThrowErrorMatchingInlineSnapshot(`
     "This upgrade changes the selector of Deployment web, which Kubernetes does not allow.
       running: version=1,app=web
       chart:   app=web,version=2
     The release is as it was.
     To upgrade with no downtime, keep the selectors that are running. Add this to the Chart, and apply again:
       keepSelectors:
         Deployment/web: {"version":"1","app":"web"}
         Service/web: {"version":"1","app":"web"}
     Or add this to the set of a helm_release:
       { name = "evenkeel/keep-selectors", value = "Deployment/web: version=1,app=web; Service/web: version=1,app=web" }"
    `);
  });

  test('that are kept go on picking the pods, as does all else that did', () => {
    const old = { app: 'web', version: '1' };
    const { find } = render(chart(), {
      survey: running('1'),
      keepSelectors: { 'Deployment/web': old, 'Service/web': old },
    });
    expect(find('Deployment').spec).toMatchObject({
      selector: { matchLabels: old },
      template: { metadata: { labels: old } },
    });
    expect(find('Service').spec.selector).toEqual(old);
    expect(find('PodDisruptionBudget').spec.selector.matchLabels).toEqual(old);
  });

  test('cannot be kept for an object that the chart lacks', () => {
    expect(() => render(chart(), { keepSelectors: { 'Deployment/api': {} } })).toThrow(
      'The chart has no Deployment/api.',
    );
  });
});
