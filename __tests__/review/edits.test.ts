import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';
import { object, service, workload } from '../support/objects';

const change = (name, actions, before, after) => ({
  address: `kubernetes_manifest.${name}`,
  mode: 'managed',
  type: 'kubernetes_manifest',
  change: { actions, before: before && { manifest: before, object: before }, after: after && { manifest: after } },
});
const kept = (name, one) => change(name, ['no-op'], one, one);

/** What review says of the first change. `waits` is what that depends on. */
function judged(changes, waits = []) {
  const configuration = { root_module: { resources: [{ address: changes[0].address, depends_on: waits }] } };
  const result = review(
    parsePlan(JSON.stringify({ format_version: '1.2', resource_changes: changes, configuration }), 'plan'),
  );
  const { verdict, cause, cure = '' } = result.changes.find(({ address }) => address === changes[0].address);
  return [`${verdict}: ${cause} ${cure}`, ...result.warnings.map(({ message }) => message)].join('\n');
}

const ingress = (name, path = '/', host = undefined, { port = undefined, ...more }: any = {}) =>
  object('Ingress', 'shop', {
    spec: { rules: [{ host, http: { paths: [{ path, backend: { service: { name, port } }, ...more }] } }] },
  });
const httpRoute = (rule) => ({
  ...object('HTTPRoute', 'shop', { spec: { rules: [{ backendRefs: [{ name: 'web' }], ...rule }] } }),
  apiVersion: 'gateway.networking.k8s.io/v1',
});
const claim = (storage) => object('PersistentVolumeClaim', 'data', { spec: { resources: { requests: { storage } } } });
const secret = (type) => object('Secret', 'db', { type });
const database = (more) => workload({ kind: 'StatefulSet', name: 'db', spec: more });

describe('an Ingress', () => {
  const moved = change('shop', ['update'], ingress('old'), ingress('web'));
  const fresh = [change('web', ['create'], null, workload()), change('service', ['create'], null, service())];

  test('moves safely only to pods that are ready', () => {
    expect(judged([moved, ...fresh], ['kubernetes_manifest.web'])).toMatch(
      /^rolls-safely: Ingress shop moves to Service web/,
    );
    expect(judged([moved, kept('web', workload()), kept('service', service())])).toMatch(/^rolls-safely/);
    expect(judged([moved, ...fresh])).toMatch(/^downtime: .*before any of its pods is ready/);
    expect(judged([moved])).toMatch(/^unknown: .*does not show any pod/);
    const parked = kept('web', workload({ spec: { replicas: 0 } }));
    expect(judged([moved, parked, kept('service', service())])).toMatch(/^downtime: .*has no replicas/);
  });

  test.each([{ number: 81 }, { name: 'nope' }])('cannot send to the port %j, which its Service lacks', (port) => {
    const edit = change('shop', ['update'], ingress('web'), ingress('web', '/', undefined, { port }));
    expect(judged([edit, kept('web', workload()), kept('service', service())])).toMatch(/^downtime: .*no such port/);
  });

  test('needs the Secret that holds its certificate', () => {
    const secured = ingress('web');
    Object.assign(secured.spec, { tls: [{ secretName: 'db' }] });
    const gone = change('db', ['delete'], secret('kubernetes.io/tls'), null);
    expect(judged([gone, kept('shop', secured)])).toMatch(/^downtime: Secret db .*Ingress shop still takes its cert/);
    expect(judged([gone, kept('shop', ingress('web'))])).toMatch(/^no-effect/);
  });

  test.each([
    [ingress('web', '/cart'), ingress('web', '/'), 'no-effect'],
    [ingress('web', '/'), ingress('web', '/cart'), 'downtime: Ingress shop stops serving */'],
    [ingress('web'), ingress('web', '/', undefined, { pathType: 'Exact' }), 'downtime: Ingress shop stops serving */'],
    [httpRoute({}), httpRoute({ matches: [{ headers: [{ name: 'beta', value: '1' }] }] }), 'unknown'],
    [httpRoute({}), httpRoute({ backendRefs: [{ name: 'web', weight: 0 }] }), 'unknown'],
    [httpRoute({ matches: [{ path: { value: '/cart' } }] }), httpRoute({}), 'no-effect'],
    [ingress('web', '/', 'a.test'), ingress('web', '/', 'b.test'), 'downtime: Ingress shop stops serving a.test/'],
    [ingress('web'), { ...ingress('web'), metadata: { name: 'shop', annotations: { rewrite: '/' } } }, 'unknown'],
  ])('edit %# is judged', (before, after, start) => {
    expect(judged([change('shop', ['update'], before, after)]).slice(0, start.length)).toBe(start);
  });
});

test.each([
  [['update'], claim('2Gi'), claim('1500Mi'), /^downtime: Kubernetes cannot shrink/],
  [['update'], claim('2Gi'), claim('3G'), /^no-effect/],
  [
    ['update'],
    database({ serviceName: 'a' }),
    database({ serviceName: 'b' }),
    /^downtime: .*spec.serviceName.*kubectl delete statefulset\/db -n default --cascade=orphan/,
  ],
  [
    ['update'],
    workload(),
    workload({ serviceAccountName: 'runner' }),
    /^downtime: .*Write both serviceAccountName and serviceAccount as runner/,
  ],
  [['create', 'delete'], secret('kubernetes.io/tls'), secret('Opaque'), /^downtime: .*Give it a new name/],
  [['delete'], object('CronJob', 'report', { apiVersion: 'batch/v1' }), null, /^no-effect: CronJob report is deleted/],
  [
    ['delete'],
    object('Database', 'one', { apiVersion: 'lab.test/v1' }),
    null,
    /^unknown: Database one is deleted, and its operator/,
  ],
])('%j number %# is judged', (actions, before, after, expected) => {
  expect(judged([change('one', actions, before, after)])).toMatch(expected);
});

test('an object that only changes its address is refused, with the way to move it', () => {
  expect(judged([change('old', ['delete'], workload(), null), change('new', ['create'], null, workload())])).toMatch(
    /^downtime: .*renamedFrom/,
  );
});

test('config that goes before its readers roll gets a warning', () => {
  const reading = (name) => workload({ container: { envFrom: [{ configMapRef: { name } }] } });
  const changes = [
    change('old', ['delete'], object('ConfigMap', 'old'), null),
    change('web', ['update'], reading('old'), reading('new')),
  ];
  const record = {
    address: 'terraform_data.evenkeel_removals',
    type: 'terraform_data',
    change: { actions: ['update'], before: { input: { 'kubernetes_manifest.old': ['old'] } }, after: {} },
  };
  expect(judged(changes)).toContain('ConfigMap old is deleted before Deployment web has rolled');
  expect(judged([...changes, record])).not.toContain('is deleted before');
});

test('a node port of 0 keeps the one that is running, and another number gives it up', () => {
  const exposed = (nodePort) =>
    object('Service', 'web', { spec: { type: 'NodePort', ports: [{ port: 80, nodePort }] } });
  expect(judged([change('web', ['update'], exposed(30080), exposed(0))])).toMatch(/^no-effect/);
  expect(judged([change('web', ['update'], exposed(30080), exposed(30081))])).toMatch(/^downtime/);
});

test.each([
  [false, '(image db:by-hand)'],
  [true, '(image)'],
])('with sensitive %s, an image that was set by hand in a custom object is shown as %s', (sensitive, shown) => {
  const custom = (image) => object('Database', 'one', { apiVersion: 'lab.test/v1', spec: { image } });
  const sideWith = (image) => ({ manifest: custom('db:1'), object: custom(image) });
  const [applied, live] = [sideWith('db:1'), sideWith('db:by-hand')];
  const resource = { address: 'kubernetes_manifest.one', type: 'kubernetes_manifest' };
  const marks = { object: { spec: { image: sensitive } } };
  const plan = {
    format_version: '1.2',
    resource_drift: [{ ...resource, change: { actions: ['update'], before: applied, after: live } }],
    resource_changes: [
      { ...resource, change: { actions: ['update'], before: live, after: applied, before_sensitive: marks } },
    ],
  };
  const result = review(parsePlan(JSON.stringify(plan), 'plan'));
  expect(result.warnings.map(({ message }) => message)).toEqual([
    expect.stringContaining(`outside Terraform ${shown}`),
  ]);
  expect(JSON.stringify(result).includes('by-hand')).toBe(!sensitive);
});

describe('a resource that Terraform has marked as failed', () => {
  const tainted = (one) =>
    judged([{ ...change('one', ['delete', 'create'], one, one), action_reason: 'replace_because_tainted' }]);

  test.each([
    workload(),
    service(),
    object('PersistentVolumeClaim', 'data'),
    { ...object('Database', 'main'), apiVersion: 'example.com/v1' },
  ])('is given as the cause, with the way to keep a $kind', (one) => {
    expect(tainted(one)).toMatch(/marked it as failed.* To keep it, run terraform untaint kubernetes_manifest\.one,/);
  });

  test('is left to run again if it is a Job', () => {
    expect(tainted(workload({ kind: 'Job' }))).not.toContain('untaint');
  });
});
