import { runPasses } from '../../lib/passes';
import { configurationOf, workload } from '../support/objects';

const GATE = 'gate_deployment_v1_web';

function run(body = {}, rest: any = {}, options = {}) {
  const { resource } = configurationOf('provider', [workload()]);
  Object.assign(resource.kubernetes_deployment_v1.web, body);
  const { configuration }: any = runPasses({ ...rest, resource: { ...resource, ...rest.resource } }, options);
  return { ...configuration.resource, gate: configuration.resource.terraform_data?.[GATE] };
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
  expect(Object.keys(records).filter((name) => records[name].depends_on?.includes(`terraform_data.${GATE}`))).toEqual([
    'told',
    'refers',
  ]);
});
