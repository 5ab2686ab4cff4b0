import { App } from 'cdktf';
import { Workload } from 'cdktf-evenkeel';
import { RolloutStack } from '../../lib/cdk/rollout-stack';
import { errorsOf, shop, synthFile } from './project';

const stackOf = (body) => shop(`    ${body}`);
const MANIFESTS = stackOf('manifests: [m.yaml]');
const manifest = (kind, rest, apiVersion = 'v1') => ({
  'm.yaml': `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: { name: a }\n${rest}`,
});
const pod = (fields) =>
  manifest('Pod', `spec: { containers: [${JSON.stringify({ name: 'a', image: 'a', ...fields })}] }`);
const workload = (props) => stackOf(`workloads: { web: ${JSON.stringify({ image: 'a', ...props })} }`);
const one = (pattern) => [expect.stringMatching(pattern)];

describe('a name that every JavaScript object has', () => {
  test.each([
    stackOf('workloads: { constructor: { image: a } }'),
    stackOf('configs: { constructor: {} }'),
    stackOf('secrets: { toString: { name: a } }'),
    stackOf('secrets: { a: { variables: [valueOf] } }'),
    stackOf('variables: { constructor: {} }'),
    'version: 1\nstacks:\n\n  constructor: {}',
  ])('is refused as an id, with its line (%#)', (text) => {
    expect(errorsOf(text)).toEqual(one(/^evenkeel.yaml:4: .*cdktf cannot use this name/));
  });

  test('is not found by after', () => {
    expect(errorsOf(workload({ after: ['constructor'] }))).toEqual(one(/^evenkeel.yaml:4: .*constructor/));
  });

  test('can name an object and a variable', () => {
    const { output } = synthFile(workload({ name: 'constructor', env: { toString: 'b' } }));
    expect(output).toContain('"name": "constructor"');
    expect(output).toContain('"name": "toString"');
  });
});

describe('the key __proto__, which cdktf would drop,', () => {
  test.each([
    ['evenkeel.yaml:4', stackOf('workloads: { web: { image: a, env: { __proto__: b } } }'), {}],
    ['a.env:2', stackOf('configs: { a: { envFiles: [a.env] } }'), { 'a.env': 'A=1\n__proto__=2' }],
    ['m.yaml:4', MANIFESTS, manifest('Thing', 'spec: [{ __proto__: a }]', 'example.com/v1')],
  ])('is refused at %s', (where, text, files) => {
    expect(errorsOf(text, files)).toEqual(one(new RegExp(`^${where}: .*a key called __proto__`)));
  });

  test('is refused in props', () => {
    const props = { image: 'a', env: { ['__proto__']: 'b' } };
    expect(() => new Workload(new RolloutStack(new App(), 'shop'), 'web', props)).toThrow('shop/web: env.__proto__: ');
  });
});

describe('a container that could never start', () => {
  const x = (length) => 'x'.repeat(length);

  test.each([
    [{ image: 'my image:1' }, 'cannot hold spaces'],
    [{ image: 'web:1\n' }, 'cannot hold spaces'],
    [{ env: { A: 'a\0b' } }, 'variable "A" holds a NUL'],
    [{ args: ['a\0b'] }, 'argument holds a NUL'],
    [{ env: { A: x(131070) } }, 'Linux allows 131071'],
    [{ command: [x(131072)] }, 'Linux allows 131071'],
  ])('is refused in a workload and in a manifest (%#)', (props: any, message) => {
    const env = Object.entries(props.env ?? {}).map(([name, value]) => ({ name, value }));
    expect(errorsOf(workload(props))).toEqual(one(new RegExp(`^evenkeel.yaml:4: workloads.web.\\w+: .*${message}`)));
    expect(errorsOf(MANIFESTS, pod({ ...props, env }))).toEqual(one(new RegExp(`^m.yaml:4: .*${message}`)));
  });

  test('is not one with the longest variable, or with a placeholder for its image', () => {
    expect(errorsOf(workload({ env: { A: x(131069) } }))).toEqual([]);
    expect(errorsOf(MANIFESTS, pod({ image: ' ' }))).toEqual([]);
  });
});

describe('quoted text in a manifest', () => {
  test.each([
    ['spec.replicas must be a number', manifest('Deployment', 'spec: { replicas: "2" }', 'apps/v1')],
    ['0.port must be a number', manifest('Service', 'spec: { ports: [{ port: "80" }] }')],
    ['securityContext.privileged must be true or false', pod({ securityContext: { privileged: 'false' } })],
  ])('is refused: %s', (message, files) => {
    expect(errorsOf(MANIFESTS, files)).toEqual(one(new RegExp(`^m.yaml:4: .*${message}`)));
  });

  test.each([
    manifest('ConfigMap', 'data: { replicas: "2" }'),
    manifest('Service', 'spec: { selector: { priority: "1" }, ports: [{ port: 80, targetPort: web }] }'),
    manifest('Thing', 'spec: { replicas: "2" }', 'example.com/v1'),
    pod({ readinessProbe: { httpGet: { port: 'web' } } }),
  ])('is accepted where Kubernetes takes text (%#)', (files) => {
    expect(errorsOf(MANIFESTS, files)).toEqual([]);
  });
});

test.each([
  [
    /^a.env:1: the key A has decomposed .* binary data/,
    stackOf('configs: { a: { envFiles: [a.env] } }'),
    { 'a.env': 'A=e\u0301' },
  ],
  [/^evenkeel.yaml:4: the key A has a NUL, .* binary data/, stackOf('configs: { a: { values: { A: "a\\0" } } }'), {}],
  [/^m.yaml:4: the key A has decomposed .* binary data/, MANIFESTS, manifest('ConfigMap', 'data: { A: e\u0301 }')],
  [/^evenkeel.yaml:4: its pod has decomposed/, workload({ env: { A: 'e\u0301' } }), {}],
])('text that cannot reach a variable unchanged gets the warning %s', (warning, text, files) => {
  expect(synthFile(text, files).notes).toContainEqual(expect.stringMatching(warning));
});
