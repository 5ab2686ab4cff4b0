import { stopOf } from '../../lib/contracts/pod-stop';
import { PROXY_CONTAINER, PROXY_IMAGE, PROXY_PORT } from '../../lib/contracts/proxy';
import { fromAnnotations, toAnnotations } from '../../lib/contracts/settings';
import { runPasses } from '../../lib/passes';
import { postRender } from '../../lib/passes/rendered/render';
import { sha256 } from '../../lib/util/hash';
import { configurationOf, object, passOver, service, SPELLINGS, workload } from '../support/objects';

const ON = { 'evenkeel/proxy': 'true' };
const named = (name, containerPort = 8080) => ({ name, containerPort });
const server = ({ ports = [named('http')], container = {}, annotations = ON, ...more }: any = {}) =>
  workload({ annotations, container: { ports, ...container }, ...more });
const byName = service([{ port: 80, targetPort: 'http' }]);
const proxyOf = ({ view }) => view.pod.all('containers').find((one) => one.literal('name') === PROXY_CONTAINER);
const variable = (result, name) =>
  proxyOf(result)
    .all('env')
    .find((one) => one.get('name') === name)
    .literal('value');

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  const run = (...objects) => passOver(spelling, objects);
  const serviceIn = ({ configuration: { resource } }) => {
    const body = resource.kubernetes_service_v1?.web ?? resource.kubernetes_manifest.service_web;
    const [port] = body.spec?.port ?? body.manifest.spec.ports;
    return { target: port.target_port ?? port.targetPort, waits: /gate_\w+_done/.test(String(body.depends_on)) };
  };

  test("the proxy takes the port's name, and the server's probes keep their port", () => {
    const result = run(server({ container: { livenessProbe: { httpGet: { port: 'http' } } } }), byName);
    expect(
      proxyOf(result)
        .all('ports')
        .map((port) => [port.get('name'), port.get('containerPort')]),
    ).toEqual([['http', PROXY_PORT]]);
    expect(result.container.at('ports').has('name')).toBe(false);
    expect(result.container.at('livenessProbe', 'httpGet').get('port')).toBe(8080);
    expect(result.container.at('readinessProbe', 'tcpSocket').get('port')).toBe(8080);
    expect([proxyOf(result).get('image'), variable(result, 'SERVER_PORT')]).toEqual([PROXY_IMAGE, '8080']);
    expect(serviceIn(result)).toEqual({ target: 'http', waits: false });
    expect(result.warnings).toEqual([]);
  });

  test.each([
    [{}, {}, [5, 35, 70]],
    [{ 'evenkeel/longest-request-seconds': '40', 'evenkeel/balancer-seconds': '15' }, {}, [20, 60, 105]],
    [{}, { terminationGracePeriodSeconds: 30 }, [5, 25, 30]],
    [{}, { container: { lifecycle: { preStop: { exec: { command: ['sleep', '12'] } } } } }, [12, 42, 77]],
  ])('with %j and %j, it accepts, serves and is killed at %j', (annotations, more, [accepts, serves, grace]) => {
    const { pod } = run(server({ annotations: { ...ON, ...annotations }, ...more }), byName).view;
    expect(stopOf(pod)).toEqual({ accepts, serves, tellsClients: true });
    expect(pod.get('terminationGracePeriodSeconds')).toBe(grace);
  });

  test('a server with a hook of its own is not held, and a warning says so', () => {
    const result = run(server({ container: { lifecycle: { preStop: { exec: { command: ['quit'] } } } } }), byName);
    expect(stopOf(result.view.pod).tellsClients).toBe(false);
    expect(result.warnings).toEqual([expect.stringContaining('cannot hold it')]);
  });

  test('a Service that asks by number gets the name, once the old pods that lack it have gone', () => {
    expect(serviceIn(run(server({ ports: [] }), service()))).toEqual({ target: PROXY_CONTAINER, waits: true });
  });

  test.each([
    ['TLS by name', [server({ ports: [named('https')] })], /ends TLS on port 8080/],
    [
      'TLS by probe',
      [server({ container: { readinessProbe: { httpGet: { port: 8080, scheme: 'HTTPS' } } } })],
      /ends TLS/,
    ],
    ['TLS by number', [server({ ports: [named('web', 8443)] })], /usually means TLS.*set proxy.port to 8443/],
    ['a database', [server({ ports: [named('postgres')] })], /speaks postgres/],
    ['a host port', [server({ ports: [{ containerPort: 80, hostPort: 80 }] })], /host port/],
    ['no port', [server({ ports: [] })], /declares no port/],
    ['two ports', [server({ ports: [named('a'), named('b', 81)] })], /8080 and 81. Choose one/],
    ['a port that it lacks', [server({ annotations: { 'evenkeel/proxy': '{"port":1}' } })], /no port 1\./],
    ['the wrong protocol', [server({ ports: [named('grpc')], annotations: { 'evenkeel/proxy': 'http' } })], /to http2/],
    [
      'a Service that cannot wait',
      [server({ ports: [], annotations: { ...ON, 'evenkeel/gate': 'false' } }), service()],
      /cannot wait/,
    ],
    [
      'a Service that other pods share',
      [server(), service(), workload({ name: 'other', spec: { template: workload().spec.template } })],
      /Deployment other has no port named http/,
    ],
  ])('%s is refused', (_, objects, message) => {
    expect(() => run(...objects)).toThrow(message);
  });

  test('a gRPC port is reached by HTTP/2, and a port for metrics is passed over', () => {
    const result = run(server({ ports: [named('metrics', 9090), named('grpc')] }));
    expect(variable(result, 'SERVER_PORT')).toBe('8080');
    expect(variable(result, 'CONFIG')).toContain('proto h2');
  });

  test("a stack's proxy passes over what it cannot serve, and lends its image", () => {
    const under = (...objects) => passOver(spelling, objects, { settings: { proxy: { image: 'mirror/haproxy:3' } } });
    const database = under(server({ annotations: {}, ports: [named('db', 5432)] }));
    expect([proxyOf(database), database.warnings]).toEqual([undefined, [expect.stringContaining('gets no proxy')]]);
    expect(proxyOf(under(server({ annotations: { 'evenkeel/proxy': 'false' } })))).toBeUndefined();
    expect(proxyOf(under(server({ annotations: { 'evenkeel/proxy': 'http2' } }))).get('image')).toBe(
      'mirror/haproxy:3',
    );
  });

  test("a network policy that allows only the server's number is refused", () => {
    const withPolicy = (...ports) => {
      const configuration = configurationOf(spelling, [server(), byName]);
      const ingress = [{ ports: ports.map((port) => ({ port })) }];
      const manifest = object('NetworkPolicy', 'web', { spec: { podSelector: {}, ingress } });
      const typed = { metadata: { name: 'web' }, spec: { pod_selector: { match_labels: { app: 'web' } }, ingress } };
      if (spelling === 'manifest') configuration.resource.kubernetes_manifest.policy = { manifest };
      else configuration.resource.kubernetes_network_policy_v1 = { policy: typed };
      return () => runPasses(configuration);
    };
    expect(withPolicy(8080)).toThrow(/NetworkPolicy web allows port 8080.*port 61080/);
    expect(withPolicy(8080, PROXY_PORT)).not.toThrow();
    expect(withPolicy('http')).not.toThrow();
  });
});

test.each([
  ['is new', {}, 'evenkeel-proxy'],
  ['runs with the name', { 'shop/Deployment/web': { portNames: ['evenkeel-proxy'] } }, 'evenkeel-proxy'],
  ['runs without the name', { 'shop/Deployment/web': { portNames: [] } }, '8080'],
])("where a chart's workload %s, its Service asks for the port that every pod has", (_, survey, target) => {
  const manifest = [server({ ports: [] }), service()].map((one) => JSON.stringify(one)).join('\n---\n');
  const job: any = { release: { name: 'web', namespace: 'shop' }, rollout: true, settings: {} };
  const running = Object.entries<any>(survey).map(([key, one]) => [key, { ...one, selector: server().spec.selector }]);
  const output = postRender(manifest, job, { beside: [], key: 'key', survey: Object.fromEntries(running) });
  expect(/targetPort"?: ?"?([\w-]+)/.exec(output)[1]).toBe(target);
  expect(output.includes('until the next upgrade')).toBe(target === '8080');
});

test('the setting survives being an annotation, and a wrong one is named', () => {
  const proxy = { protocol: 'http2' as const, image: 'haproxy:2.8', port: 'grpc' };
  const complaints = [];
  expect(fromAnnotations(toAnnotations({ proxy }), (one) => complaints.push(one))).toEqual({ proxy });
  for (const text of ['tcp', '{"protocol":"tcp"}', '{"__proto__":1}', '[]'])
    fromAnnotations({ 'evenkeel/proxy': text }, (one) => complaints.push(one));
  expect(complaints).toEqual(Array(4).fill(expect.stringContaining('Use "http", "http2"')));
});

test("the proxy's container stays as it is, since any change restarts users' pods", () => {
  const hashes = ['http', 'http2'].map((protocol) => {
    const result = passOver('manifest', [server({ annotations: { 'evenkeel/proxy': protocol } }), byName]);
    return sha256(JSON.stringify(proxyOf(result).json)).slice(0, 12);
  });
  expect(hashes).toEqual(['4df771e28f69', '6f25d0b8f0ea']);
});
