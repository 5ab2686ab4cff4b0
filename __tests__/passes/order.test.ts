import { runPasses } from '../../lib/passes';
import { dependsOn } from '../../lib/terraform/graph';
import { configurationOf, object, podSpec, service, SPELLINGS, workload } from '../support/objects';

const RBAC = { apiVersion: 'rbac.authorization.k8s.io/v1' };
const job = (name, annotations = undefined, container = {}) =>
  object('Job', name, {
    apiVersion: 'batch/v1',
    metadata: { annotations },
    spec: { template: { spec: podSpec({ container }) } },
  });
const ingress = (more = {}) =>
  object('Ingress', 'shop', {
    spec: { rules: [{ http: { paths: [{ backend: { service: { name: 'web' } } }] } }], ...more },
  });

/** `waits(a, b)` takes patterns for two addresses. */
function ordered(spelling, objects) {
  const { configuration }: any = runPasses(configurationOf(spelling, objects));
  const addresses = Object.entries(configuration.resource).flatMap(([type, named]) =>
    Object.keys(named).map((name) => `${type}.${name}`),
  );
  const find = (pattern) => {
    const found = addresses.filter((address) =>
      new RegExp(pattern).test(address.replace(/_v1\./, '_').replaceAll('_', '')),
    );
    expect(found).not.toEqual([]);
    return found[0];
  };
  const body = (pattern) =>
    find(pattern)
      .split('.')
      .reduce((inner, key) => inner[key], configuration.resource);
  return { configuration, body, waits: (a, b) => dependsOn(configuration, find(a), find(b)) };
}

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  test("a workload comes after its namespace, its account and that account's roles", () => {
    const inShop = (one) => ({ ...one, metadata: { ...one.metadata, namespace: 'shop' } });
    const binding = {
      ...RBAC,
      roleRef: { kind: 'Role', name: 'reader' },
      subjects: [{ kind: 'ServiceAccount', name: 'runner' }],
    };
    const { waits } = ordered(spelling, [
      object('Namespace', 'shop'),
      ...[
        workload({ serviceAccountName: 'runner' }),
        object('ServiceAccount', 'runner'),
        object('ServiceAccount', 'other'),
      ].map(inShop),
      ...[object('Role', 'reader', RBAC), object('RoleBinding', 'runner', binding)].map(inShop),
    ]);
    const needed = ['namespaceshop', 'accountrunner', 'rolereader', 'accountother'];
    expect(needed.map((other) => waits('^kub.*deploymentweb', other))).toEqual([true, true, true, false]);
  });

  test('an Ingress waits for its pods, unless they need the certificate that it asks for', () => {
    expect(ordered(spelling, [workload(), service(), ingress()]).waits('ingress', 'gate.*done')).toBe(true);
    const mounting = workload({ volumes: [{ name: 'tls', secret: { secretName: 'tls' } }] });
    expect(
      ordered(spelling, [mounting, service(), ingress({ tls: [{ secretName: 'tls' }] })]).waits(
        'ingress',
        'gate.*done',
      ),
    ).toBe(false);
  });

  test("a Service waits for the step that holds its selector, and never for its pods' gate", () => {
    const { waits } = ordered(spelling, [workload(), service()]);
    expect([waits('^kub.*service', 'backend.*done'), waits('^kub.*service', 'gate')]).toEqual([true, false]);
  });

  test.each([
    ['evenkeel/after', [job('migrate'), workload({ annotations: { 'evenkeel/after': 'job/migrate' } })], true],
    ['a hook', [job('migrate', { 'argocd.argoproj.io/hook': 'PreSync' }), workload()], true],
    ['nothing', [job('migrate'), workload()], false],
  ])('with %s, a workload waits for a job to succeed: %#', (_, objects, expected) => {
    expect(ordered(spelling, objects).waits('^kub.*deploymentweb', 'run.*done')).toBe(expected);
  });

  test('a name that no object has is refused, and so is a loop', () => {
    const after = (name) => ({ 'evenkeel/after': name });
    expect(() => ordered(spelling, [job('migrate'), workload({ annotations: after('Job/migrat') })])).toThrow(
      'Did you mean "Job/migrate"',
    );
    expect(() =>
      ordered(spelling, [job('migrate', after('Deployment/web')), workload({ annotations: after('Job/migrate') })]),
    ).toThrow(/Job migrate.*loop/);
  });

  test('a job is forgotten, and runs again for its config', () => {
    const reading = job('migrate', undefined, { envFrom: [{ configMapRef: { name: 'site' } }] });
    const { configuration, body } = ordered(spelling, [reading, object('ConfigMap', 'site', { data: { A: 'a' } })]);
    expect(configuration.removed).toEqual([
      { from: expect.stringMatching(/job.*migrate$/), lifecycle: { destroy: false } },
    ]);
    expect(JSON.stringify(body('data.run').triggers_replace)).toMatch(/config_?map.*site/);
  });

  test('config goes last, unless it may have to be replaced under its name', () => {
    const config = [object('ConfigMap', 'site'), object('ConfigMap', 'frozen', { immutable: true })];
    const { body, waits } = ordered(spelling, [workload(), ...config]);
    expect(['mapsite', 'mapfrozen'].map((name) => body(`^kub.*${name}`).lifecycle?.create_before_destroy)).toEqual([
      true,
      undefined,
    ]);
    expect(waits('removals', 'gate.*done')).toBe(true);
  });
});

test('what a webhook admits comes after its server, and an operator between its definitions and their objects', () => {
  const rules = [{ apiGroups: ['lab.test'], resources: ['kettles'] }];
  const { waits } = ordered('manifest', [
    workload(),
    service(),
    object('CustomResourceDefinition', 'kettles', {
      apiVersion: 'apiextensions.k8s.io/v1',
      spec: { group: 'lab.test', names: { kind: 'Kettle', plural: 'kettles' } },
    }),
    object('ValidatingWebhookConfiguration', 'check', {
      apiVersion: 'admissionregistration.k8s.io/v1',
      webhooks: [{ rules, clientConfig: { service: { name: 'web', namespace: 'default' } } }],
    }),
    object('ClusterRole', 'operator', { ...RBAC, rules }),
    object('ClusterRoleBinding', 'operator', {
      ...RBAC,
      roleRef: { kind: 'ClusterRole', name: 'operator' },
      subjects: [{ kind: 'ServiceAccount', name: 'default', namespace: 'default' }],
    }),
    object('Kettle', 'one', { apiVersion: 'lab.test/v1' }),
  ]);
  expect(['gate.*done', 'webhook', 'definition'].map((other) => waits('kettleone', other))).toEqual([true, true, true]);
  expect([waits('^kub.*deploymentweb', 'definition'), waits('webhook', 'gate')]).toEqual([true, false]);
});

test('config that depends on a real resource is not made first, since that would spread to the resource', () => {
  const configuration = configurationOf('provider', [
    workload(),
    object('ConfigMap', 'site', { data: { HOST: '${aws_db_instance.main.address}' } }),
  ]);
  configuration.resource.aws_db_instance = { main: {} };
  expect(JSON.stringify(runPasses(configuration).configuration)).not.toContain('create_before_destroy');
});
