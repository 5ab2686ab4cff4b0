import { Manifests } from 'cdktf-evenkeel';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readManifests } from '../../lib/formats/kubernetes/read';
import { folderWith, synthStack } from '../support/stack';

const synth = (text, props = {}) =>
  synthStack((stack) => new Manifests(stack, 'k8s', { paths: ['a.yaml'], ...props }), { files: { 'a.yaml': text } })
    .resource;
const one = (text) => Object.values<any>(synth(text).kubernetes_manifest)[0];
const head = (kind, name = 'x', version = 'v1') =>
  `apiVersion: ${version}\nkind: ${kind}\nmetadata: { name: ${name} }\n`;
const custom = head('Widget', 'x', 'example.com/v1');

test('scalars mean what they mean to kubectl', () => {
  const { spec } = one(
    `${custom}spec: { a: yes, b: Off, c: 0644, d: 0x1F, e: 1_000, f: 1:30, g: 2024-01-02, h: "no", i: ~, j: 1e3, k: 08 }`,
  ).manifest;
  expect(spec).toEqual({
    a: true,
    b: false,
    c: 420,
    d: 31,
    e: 1000,
    f: '1:30',
    g: '2024-01-02',
    h: 'no',
    j: 1000,
    k: 8,
  });
});

test('merge keys apply, with own keys and then earlier maps winning', () => {
  expect(
    one(`${custom}a: &a { p: 1, q: 1 }\nb: &b { q: 2, r: 2 }\nspec: { <<: [*a, *b], p: 0 }`).manifest.spec,
  ).toEqual({ p: 0, q: 1, r: 2 });
});

test('a file as people save it gives the same result as a clean one', () => {
  const clean = `${head('ConfigMap')}data:\n  script: |\n    one\n    two\n`;
  const saved = `\uFEFF# comment\n---\n---\n${clean}...\n---\n# nothing\n`.replaceAll('\n', '\r\n');
  expect(one(saved)).toEqual(one(clean));
  expect(one(JSON.stringify({ apiVersion: 'v1', kind: 'List', items: [one(clean).manifest] }, null, '\t'))).toEqual(
    one(clean),
  );
});

test('what the server wrote is dropped, and all else is kept', () => {
  const text =
    'apiVersion: v1\nkind: Service\nmetadata: { name: x, uid: u, creationTimestamp: null }\nspec: { newField: { "${a}": {} } }\nstatus: {}';
  expect(one(text).manifest).toEqual({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: 'x', namespace: 'default' },
    spec: { newField: { '$${a}': {} } },
  });
});

test('a Secret goes in the resource that keeps it sensitive, and stringData wins', () => {
  const resources = synth(`${head('Secret')}type: Opaque\ndata: { a: MQ==, b: MQ== }\nstringData: { b: "2" }`);
  expect(Object.keys(resources)).toEqual(['kubernetes_secret_v1']);
  expect(resources.kubernetes_secret_v1.secret_x).toMatchObject({
    type: 'Opaque',
    binary_data: { a: 'MQ==', b: 'Mg==' },
  });
});

test('what the server drops or respells is left to it', () => {
  const text = `${head('Job', 'x', 'batch/v1')}spec: { backoffLimit: 0, template: { spec: { hostNetwork: false, containers: [{ resources: { limits: { cpu: 1000m }, requests: { cpu: 500m } } }] } } }`;
  expect(one(text).computed_fields.slice(2)).toEqual([
    'spec.jobTemplate.spec.template.metadata.labels',
    'spec.jobTemplate.spec.template.spec.containers[0].resources.limits',
    'spec.jobTemplate.spec.template.spec.hostNetwork',
  ]);
});

test('only namespaced objects get a namespace, and come after it', () => {
  const { kubernetes_manifest: objects } = synth([head('ConfigMap'), head('Namespace', 'shop')].join('---\n'), {
    namespace: 'shop',
  });
  expect(objects.namespace_shop.manifest.metadata).toEqual({ name: 'shop' });
  expect(objects.configmap_shop_x).toMatchObject({
    depends_on: ['kubernetes_manifest.namespace_shop'],
    manifest: { metadata: { namespace: 'shop' } },
  });
});

const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(10).fill(`*a${n}`)}]`).join('\n');

test.each([
  ['a: 1\n b: 2', /a\.yaml:1: is not valid YAML/],
  ['\n\nreplicas: 2', /a\.yaml:3: is not a Kubernetes object: it has no apiVersion/],
  ['apiVersion: v1\nKind: Pod', /a\.yaml:2: .*Spell "Kind" as "kind"/],
  [head('configmap'), /a\.yaml:2: "configmap" is not a kind. Did you mean "ConfigMap"/],
  [head('Service', 'My_Web'), /a\.yaml:3: .*not a valid name/],
  [`${head('Pod')}spec:\n  image: {{ .Values.image }}`, /a\.yaml:5: is a template/],
  [`${head('ConfigMap')}data:\n  DEBUG: yes`, /a\.yaml:5: .*data.DEBUG must be text/],
  [
    `${head('Secret')}data:\n  a: hunter2!`,
    /a\.yaml:5: Secret x: data.a is not base64. Encode it, or move it to stringData.$/,
  ],
  [`${custom}spec: 12345678901234567890`, /a\.yaml:4: has a number too large/],
  [`${custom}spec: 1\n---\n${custom}spec: 2`, /a\.yaml:6: .*also defined, differently, at .*a\.yaml:1/],
  ['# nothing\n', /a\.yaml:1: holds no Kubernetes object/],
  [`a0: &a0 x\n${bomb}`, /a\.yaml:\d+: has aliases that expand past the limit/],
  ['a: &a [*a]', /a\.yaml:1: has an alias with no complete anchor/],
  ['['.repeat(100_000), /a\.yaml:1: is nested more than 100 levels/],
  [' '.repeat(17 * 1024 * 1024), /a\.yaml: is \d+ bytes, and the limit is/],
])('bad input is refused with its place (%#)', (text, message) => {
  expect(() => one(text)).toThrow(message);
});

test("kubectl's copy of an exported Secret is dropped, since it would show the values", () => {
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': 'hunter2' };
  const resources = synth(JSON.stringify({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'x', annotations } }));
  expect(resources.kubernetes_secret_v1.secret_x.metadata).toEqual({ name: 'x', namespace: 'default' });
});

test('of a repeated key the last counts, as with kubectl, and a lone carriage return ends a line', () => {
  expect(one(`${custom}spec:\n  a: 1\n  a: 2`.replaceAll('\n', '\r')).manifest.spec).toEqual({ a: 2 });
});

test('a linked folder is left out with a warning, unless it is named', () => {
  const folder = folderWith({ 'k8s/a.yaml': head('ConfigMap', 'a'), 'shared/b.yaml': head('ConfigMap', 'b') });
  const link = join(folder, 'k8s', 'common');
  symlinkSync('../shared', link);
  const read = (...paths) => {
    const notes = [];
    const names = readManifests(paths, ({ message }) => notes.push(message)).map(({ name }) => name);
    return [...names, ...notes];
  };
  expect(read(join(folder, 'k8s'))).toEqual(['a', expect.stringContaining('is a link to a folder')]);
  expect(read(join(folder, 'k8s'), link)).toEqual(['a', 'b']);
});
