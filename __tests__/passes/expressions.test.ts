// Maps and numbers that HCL gives as expressions must not hide a rule's work, or make it pass in silence.
import { runPasses } from '../../lib/passes';
import { configurationOf, object, podSpec, service, workload } from '../support/objects';

/** The passes over some objects in the provider's spelling, once `edit` has put expressions into them. */
function passed(objects, edit, locals = {}, options = {}) {
  const configuration = { ...configurationOf('provider', objects), locals };
  edit(configuration.resource);
  const { configuration: result, notes, workloads }: any = runPasses(configuration, options);
  const warnings = notes.filter(({ level }) => level === 'warning').map(({ message }) => message);
  return { ...result.resource, warnings, workloads };
}
const webOf = (resources) => resources.kubernetes_deployment_v1.web;
const job = object('Job', 'migrate', { spec: { template: { spec: podSpec({ restartPolicy: 'Never' }) } } });

test.each(['${local.common}', '${var.common}'])('a Job whose annotations are %s still runs', (annotations) => {
  const edit = (resources) => Object.assign(resources.kubernetes_job_v1.migrate.metadata, { annotations });
  const { terraform_data: steps } = passed([job], edit, { common: { team: 'a' } });
  expect(steps.run_cron_job_v1_migrate.input.step).toBe('job');
});

test('a Job runs again for what only a dynamic block reads', () => {
  const env = { for_each: '${toset(["V"])}', content: { name: 'V', value: '${var.target}' } };
  const edit = (resources) => (resources.kubernetes_job_v1.migrate.spec.template.spec.container[0].dynamic = { env });
  expect(passed([job], edit).terraform_data.run_cron_job_v1_migrate.lifecycle.replace_triggered_by).toEqual([
    'kubernetes_cron_job_v1.migrate.spec[0].job_template',
  ]);
});

test("the stack's traffic holds for a pod template whose annotations are an expression", () => {
  const edit = (resources) => (webOf(resources).spec.template.metadata.annotations = '${var.annotations}');
  const result = passed([workload(), service()], edit, {}, { settings: { balancerSeconds: 20 } });
  expect(webOf(result).spec.min_ready_seconds).toBe(22);
  expect(result.terraform_data.hold_deployment_v1_web.input.goal.traffic).toEqual({ balancerSeconds: 20 });
  expect(result.warnings).toEqual([]);
});

test.each<[RegExp, (web) => unknown]>([
  [
    /has evenkeel\/can-run-twice inside an expression/,
    (web) => (web.metadata.annotations = '${merge(var.common, {"evenkeel/can-run-twice" = "false"})}'),
  ],
  [
    /cannot tell whether a Service selects it/,
    (web) => (web.spec.template.metadata.labels = '${merge(var.common, {app = "web"})}'),
  ],
  [/grace period of 2 s/, (web) => (web.spec.template.spec.termination_grace_period_seconds = '${local.grace}')],
  [
    /hook that sleeps for 0 s/,
    (web) => (web.spec.template.spec.container[0].lifecycle = { pre_stop: { exec: { command: ['sleep', '0'] } } }),
  ],
])('synth warns that %s', (warning, edit) => {
  const { warnings } = passed([workload(), service()], (resources) => edit(webOf(resources)), { grace: 2 });
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test.each([
  ['provider', 'spec[0].template[0].metadata[0].annotations'],
  ['manifest', 'manifest'],
  ['manifest', 'manifest.spec.template.metadata.annotations'],
])('in the %s spelling, a workload that ignores %s is not said to restart', (spelling, path) => {
  const reader = workload({ container: { envFrom: [{ configMapRef: { name: 'site' } }] } });
  const configuration = configurationOf(spelling, [reader, object('ConfigMap', 'site', { data: { A: 'b' } })]);
  const { kubernetes_manifest: manifests, kubernetes_deployment_v1: typed } = configuration.resource;
  (manifests?.deployment_web ?? typed.web).lifecycle = { ignore_changes: [path] };
  const { workloads, notes } = runPasses(configuration);
  expect(workloads).toMatchObject([{ restartsOn: [], unresolved: ['ConfigMap/site'] }]);
  expect(notes.map(({ message }) => message).join()).toContain(`ignore_changes lists ${path}`);
});

test.each([
  ['provider', 'all', true],
  ['provider', 'spec[0].template', true],
  ['provider', 'spec.0.template.0.spec.0.container', true],
  ['provider', 'spec[0].replicas', false],
  ['manifest', 'manifest.spec.template.spec.containers[0].image', true],
  ['manifest', 'manifest.spec.template.metadata', false],
])('in the %s spelling, ignoring %s rules out a canary: %s', (spelling, path, ruledOut) => {
  const configuration = configurationOf(spelling, [workload()]);
  const { kubernetes_manifest: manifests, kubernetes_deployment_v1: typed } = configuration.resource;
  (manifests?.deployment_web ?? typed.web).lifecycle = { ignore_changes: [path] };
  const { notes } = runPasses(configuration, { settings: { canary: true } });
  const message = `gets no canary, because ignore_changes lists ${path},`;
  expect(notes.some((note) => note.message.includes(message))).toBe(ruledOut);
});
