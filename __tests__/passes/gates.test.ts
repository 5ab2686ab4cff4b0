import { runPasses } from '../../lib/passes';
import { configurationOf, workload } from '../support/objects';

const GATE = 'gate_deployment_v1_web';
const DONE = `terraform_data.${GATE}_done`;
const WEB = 'kubernetes_deployment_v1.web';

function run(body = {}, rest: any = {}, options = {}) {
  const { resource } = configurationOf('provider', [workload()]);
  Object.assign(resource.kubernetes_deployment_v1.web, body);
  const { configuration }: any = runPasses({ ...rest, resource: { ...resource, ...rest.resource } }, options);
  return { configuration, ...configuration.resource, gate: configuration.resource.terraform_data?.[GATE] };
}

test('the gate waits in place of the provider, for as long as the provider was told to', () => {
  const { gate, kubernetes_deployment_v1 } = run({ timeouts: { update: '1h30m' } });
  expect(kubernetes_deployment_v1.web.wait_for_rollout).toBe(false);
  expect(gate.input).toMatchObject({
    evenkeel: 1,
    step: 'gate',
    covers: ['kubernetes_deployment_v1.web'],
    goal: { timeoutSeconds: 5400 },
  });
});

test("with gates off, the provider's wait stays", () => {
  const { gate, kubernetes_deployment_v1 } = run({}, {}, { settings: { gate: false } });
  expect([gate, kubernetes_deployment_v1.web.wait_for_rollout]).toEqual([undefined, undefined]);
});

test('it takes the connection of the provider that the workload uses, and keeps it out of its input', () => {
  const provider = { kubernetes: [{ host: 'west' }, { alias: 'east', host: 'east', token: '${var.token}' }] };
  const { gate } = run({ provider: 'kubernetes.east' }, { provider });
  expect(gate.provisioner[0]['local-exec'].environment.EVENKEEL_SECRETS).toContain(
    '{"host" = "east", "token" = (var.token)}',
  );
  expect(JSON.stringify(gate.input)).not.toContain('token');
});

test('each instance has its own gate', () => {
  const { gate } = run({ for_each: '${var.sites}' });
  expect(gate.for_each).toBe('${var.sites}');
  expect(gate.lifecycle.replace_triggered_by).toEqual(['kubernetes_deployment_v1.web[each.key].spec[0].template']);
});

test('what waited for the workload now waits for its gate', () => {
  const aws_route53_record = {
    told: { depends_on: ['kubernetes_deployment_v1.web'] },
    refers: { name: '${kubernetes_deployment_v1.web.id}' },
    apart: {},
  };
  const records = run({}, { resource: { aws_route53_record } }).aws_route53_record;
  expect(Object.keys(records).filter((name) => records[name].depends_on?.includes(DONE))).toEqual(['told', 'refers']);
});

test('a gate is confirmed, instance by instance', () => {
  const { terraform_data } = run({ count: 2 });
  expect(terraform_data[`${GATE}_done`]).toMatchObject({
    count: 2,
    triggers_replace: `\${terraform_data.${GATE}[count.index].id}`,
  });
});

describe.each([
  ['a workload', WEB, DONE],
  ['a Helm release', 'helm_release.blog', 'terraform_data.gate_helm_release_blog_done'],
])('what waited for %s by a longer way', (_, address, done) => {
  const { configuration } = run(
    {},
    {
      locals: { near: `\${${address}.id}`, far: 'x-${local.near}' },
      data: { http: { told: { depends_on: [address] }, early: { url: '${local.far}' } } },
      output: { id: { value: '${local.far}' }, apart: { value: 'x' } },
      module: {
        dns: { source: './dns', target: '${local.far}', zone: 'a' },
        late: { source: './late', depends_on: [address] },
      },
      provider: { vault: [{ login: [{ address: '${local.near}' }], namespace: 'a' }] },
      resource: {
        helm_release: {
          blog: {
            name: 'blog',
            chart: 'https://charts.test/blog.tgz',
            set: [{ name: 'evenkeel/rollout', value: 'true' }],
          },
        },
        null_resource: {
          local: { triggers: { id: '${local.far}' } },
          data: { triggers: { id: '${data.http.told.id}' } },
        },
      },
    },
  );

  test('a resource or an output waits for the gate', () => {
    const { resource, output } = configuration;
    const waits = [resource.null_resource.local, resource.null_resource.data, output.id, output.apart];
    expect(waits.map(({ depends_on }) => depends_on)).toEqual([[done], [done], [done], undefined]);
  });

  test('a data source is read late only if it already was', () => {
    expect(configuration.data.http.told.depends_on).toEqual([address, done.replace(/_done$/, '')]);
    expect(configuration.data.http.early.depends_on).toBeUndefined();
  });

  test("a module's or a provider's argument waits, and the others do not", () => {
    expect(configuration.module).toEqual({
      dns: { source: './dns', target: `\${[(local.far), ${done}][0]}`, zone: 'a' },
      late: { source: './late', depends_on: [address, done] },
    });
    expect(configuration.provider.vault).toEqual([
      { login: [{ address: `\${[(local.near), ${done}][0]}` }], namespace: 'a' },
    ]);
  });
});

test("text that looks like a step's path is no step", () => {
  const objects = [workload({ container: { command: ['node', 'steps/serve.cjs', 'steps/hold.cjs'] } })];
  expect([...runPasses(configurationOf('provider', objects)).programs]).toEqual(['gate', 'old-pods']);
});
