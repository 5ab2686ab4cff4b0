import { TerraformVariable, Testing } from 'cdktf';
import { Component, RolloutStack } from 'cdktf-evenkeel';
import { errorsOf, shop, synthFile } from '../application/project';

const server = {
  image: 'server:1',
  env: { MODE: 'plain' },
  endpoints: { http: { port: 8080, scheme: 'http' }, metrics: { port: 9100, path: '/metrics' } },
  parameters: {
    workingDir: { default: '/data', file: '/etc/app/config.json' },
    limit: { type: 'number', file: '/etc/app/config.json' },
    fileToCreate: { required: true, description: 'Made at start.' },
    verbose: { default: false, env: 'DEBUG' },
    password: { sensitive: true },
  },
} as const;

function synth(build) {
  const stack = new RolloutStack(Testing.app(), 'shop', { namespace: 'shop' });
  build(stack);
  return JSON.parse(Testing.synth(stack, true)).resource;
}
const files = (stack, parameters = {}, more = {}) =>
  new Component(stack, 'files', { definition: server, parameters: { fileToCreate: 'a.txt', ...parameters }, ...more });
const containerOf = (resource, name) => resource.kubernetes_deployment_v1[name].spec.template.spec.container[0];
const envOf = (resource, name) =>
  Object.fromEntries(containerOf(resource, name).env.map(({ name, ...rest }) => [name, rest.value ?? rest]));

test('parameters reach the environment, or a mounted file with their types', () => {
  const resource = synth((stack) => files(stack, { limit: 1.5 }, { env: { ZONE: 'a' } }));
  expect(envOf(resource, 'files')).toEqual({ MODE: 'plain', ZONE: 'a', FILE_TO_CREATE: 'a.txt', DEBUG: 'false' });
  expect(JSON.parse(resource.kubernetes_config_map_v1.files_parameters.data['config.json'])).toEqual({
    workingDir: '/data',
    limit: 1.5,
  });
  expect(containerOf(resource, 'files').volume_mount).toMatchObject([
    { mount_path: '/etc/app/config.json', sub_path: 'config.json' },
  ]);
  expect(Object.keys(resource.kubernetes_deployment_v1.files.spec.template.metadata.annotations)).toEqual([
    'checksum/configmap.files-parameters',
  ]);
});

test('in a file, text stays text and Terraform encodes the tokens', () => {
  const resource = synth((stack) => {
    const limit = new TerraformVariable(stack, 'limit', { type: 'number' }).numberValue;
    files(stack, { workingDir: '"${x}" e\u0301', limit });
  });
  expect(resource.kubernetes_config_map_v1.files_parameters.data['config.json']).toBe(
    '{\n  "limit": ${jsonencode((var.limit))},\n  "workingDir": "\\"$${x}\\" e\\u0301"\n}\n',
  );
});

test('a sensitive parameter comes through a Secret', () => {
  const resource = synth((stack) =>
    files(stack, { password: new TerraformVariable(stack, 'pw', { sensitive: true }).stringValue }),
  );
  expect(envOf(resource, 'files').PASSWORD).toEqual({
    value_from: { secret_key_ref: { name: 'files-parameters', key: 'PASSWORD' } },
  });
  expect(resource.kubernetes_secret_v1.files_sensitive.binary_data.PASSWORD).toContain('var.pw');
});

test('every endpoint is on the Service, and has an address', () => {
  const resource = synth((stack) => {
    const target = files(stack, {}, { service: { port: 80 } });
    const connections = {
      a: target.endpoint('http'),
      b: target.endpoint('metrics'),
      c: target.endpoint('http', { by: 'ip' }),
    };
    new Component(stack, 'client', {
      definition: { image: 'client', parameters: { a: {}, b: {}, c: {} } },
      connections,
    });
  });
  expect(resource.kubernetes_service_v1.files.spec.port.map(({ port }) => port)).toEqual([80, 9100]);
  expect(containerOf(resource, 'files').port.map((port) => port.container_port)).toEqual([8080, 9100]);
  expect(envOf(resource, 'client')).toEqual({
    A: 'http://files.shop.svc:80',
    B: 'files.shop.svc:9100/metrics',
    C: 'http://${kubernetes_service_v1.files.spec[0].cluster_ip}:80',
  });
});

test("a component's autoscaler replaces its definition's replica count", () => {
  const resource = synth((stack) => {
    const definition = { image: 'a', replicas: 3, resources: { requests: { cpu: 1 } } };
    new Component(stack, 'web', { definition, autoscale: { maxReplicas: 5 } });
  });
  expect(resource.kubernetes_deployment_v1.web.spec.replicas).toBeUndefined();
  expect(resource.kubernetes_horizontal_pod_autoscaler_v2.web.spec.max_replicas).toBe(5);
});

describe('in evenkeel.yaml', () => {
  const definitions = { 'server.yaml': JSON.stringify(server), 'bad.yaml': 'image: a\nendpoint: {}' };

  test('two components may connect to each other', () => {
    const { resource } = synthFile(
      shop(`
    components:
      a: { definition: server.yaml, connections: { fileToCreate: b.http } }
      b: { definition: server.yaml, connections: { fileToCreate: a.http } }`),
      definitions,
    );
    expect(envOf(resource, 'a').FILE_TO_CREATE).toBe('http://b.default.svc:8080');
    expect(envOf(resource, 'b').FILE_TO_CREATE).toBe('http://a.default.svc:8080');
  });

  test.each([
    ['parameters: {}', 'parameters.fileToCreate: is required. Made at start.'],
    ['parameters: { fileToCreate: 1 }', 'parameters.fileToCreate: must be a string. Put it in quotes.'],
    ['parameters: { fileToCreate: a, limit: many }', 'parameters.limit: must be a number.'],
    [
      'parameters: { fileToCreate: a, workdir: b }',
      'parameters.workdir: the definition has no such parameter. Did you mean "workingDir"?',
    ],
    [
      'connections: { fileToCreate: file.http }',
      'connections.fileToCreate: there is no "file" in components. Did you mean "files"?',
    ],
    [
      'connections: { fileToCreate: files.https }',
      'connections.fileToCreate: files has no endpoint "https". Did you mean "http"?',
    ],
    ['connections: { fileToCreate: files }', 'connections.fileToCreate: Write it as COMPONENT.ENDPOINT.'],
  ])('%s is refused at its line', (line, error) => {
    const text = shop(`    components:\n      files:\n        definition: server.yaml\n        ${line}`);
    expect(errorsOf(text, definitions)).toEqual([`evenkeel.yaml:7: components.files.${error}`]);
  });

  test("a definition's errors have its own file and line", () => {
    expect(errorsOf(shop('    components: { a: { definition: bad.yaml } }'), definitions)).toEqual([
      'bad.yaml:2: unknown key "endpoint". Did you mean "endpoints"?',
    ]);
  });
});
