import { runPasses } from '../../lib/passes';
import { configurationOf, object, passOver, podSpec, service, SPELLINGS } from '../support/objects';

const pod = (name = 'web', spec = {}, metadata = {}) => object('Pod', name, { metadata, spec: podSpec(spec) });
const stepsOf = ({ configuration }) =>
  Object.values<any>(configuration.resource.terraform_data ?? {}).flatMap(
    ({ input }) => input?.goal.action ?? input?.step ?? [],
  );

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  test('a pod becomes a Deployment that its Service still selects, and is forgotten, not destroyed', () => {
    const result = passOver(spelling, [pod('web', {}, { labels: { app: 'web' } }), service()]);
    expect(result.report).toMatchObject({ kind: 'Deployment', name: 'web', convertedFrom: 'Pod' });
    expect(result.view.template.at('metadata').get('labels')).toEqual({ app: 'web', 'evenkeel/pod': 'web' });
    expect(result.container.has('readinessProbe')).toBe(true);
    expect(result.configuration.removed).toEqual([
      { from: expect.stringMatching(/pod/), lifecycle: { destroy: false } },
    ]);
    expect(stepsOf(result).sort()).toEqual(['backend', 'claim', 'gate', 'old-pods', 'retire']);
  });

  test('the selector comes from the name alone', () => {
    const selector = (...given) =>
      passOver(spelling, [pod(...given)])
        .view.spec.at('selector')
        .get('matchLabels');
    expect(selector('a')).toEqual(selector('a', {}, { labels: { version: '2' } }));
    expect(selector('a')).not.toEqual(selector('b'));
    expect(selector('x'.repeat(80))['evenkeel/pod']).toHaveLength(63);
  });

  test.each([{ restartPolicy: 'Never' }, { restartPolicy: 'OnFailure' }, { activeDeadlineSeconds: 9 }])(
    'with %j it stays, and is reported',
    (spec) => {
      const { configuration, notes } = passOver(spelling, [pod('job', spec)]);
      expect(configuration).toMatchObject(configurationOf(spelling, [pod('job', spec)]));
      expect(JSON.stringify(configuration)).not.toMatch(/deployment/i);
      expect(notes).toMatchObject([{ message: expect.stringContaining('Pod job stays a pod') }]);
    },
  );

  test('one that may not run twice is stopped before its Deployment is made', () => {
    const result = passOver(spelling, [
      pod('db', { volumes: [{ name: 'd', persistentVolumeClaim: { claimName: 'd' } }] }),
    ]);
    expect(result.view.spec.at('strategy').get('type')).toBe('Recreate');
    expect(result.warnings).toEqual([expect.stringContaining('evenkeel/can-run-twice')]);
    expect(stepsOf(result)).toContain('stop');
    expect(result.view.body.depends_on).toEqual([expect.stringMatching(/^terraform_data\.claim_/)]);
  });

  test('with gates off there is no step, and a warning', () => {
    const result = passOver(spelling, [pod()], { settings: { gate: false } });
    expect(stepsOf(result)).toEqual([]);
    expect(result.warnings).toEqual([expect.stringContaining('no handover')]);
  });
});

test.each([
  ['${kubernetes_pod_v1.web.metadata[0].labels}', '${kubernetes_deployment_v1.web.metadata[0].labels}'],
  [
    '${kubernetes_pod_v1.web.spec.0.container.0.image}',
    '${kubernetes_deployment_v1.web.spec.0.template[0].spec[0].container.0.image}',
  ],
  ['${kubernetes_pod_v1.web["a"].spec[0].x}', '${kubernetes_deployment_v1.web["a"].spec[0].template[0].spec[0].x}'],
  [
    '${f("kubernetes_pod_v1.web ${kubernetes_pod_v1.web.id}")}',
    '${f("kubernetes_pod_v1.web ${kubernetes_deployment_v1.web.id}")}',
  ],
  ['kubernetes_pod_v1.web $${kubernetes_pod_v1.web}', undefined],
  ['${data.kubernetes_pod_v1.web.id} ${kubernetes_pod_v1.web-2.id}', undefined],
])('only true references to the pod are rewritten: %s', (before, after) => {
  const { configuration } = runPasses({ ...configurationOf('provider', [pod()]), output: { x: { value: before } } });
  expect(configuration.output).toMatchObject({ x: { value: after ?? before } });
});

test('a connection that holds a credential is not stored for the destroy', () => {
  const inputs = (kubernetes) => {
    const { configuration }: any = runPasses({
      ...configurationOf('provider', [pod()]),
      provider: { kubernetes: [kubernetes] },
    });
    return JSON.stringify(Object.values<any>(configuration.resource.terraform_data).map(({ input }) => input));
  };
  expect(inputs({ config_path: '~/.kube/prod' })).toContain('~/.kube/prod');
  const generated = '${[for exec in var.logins : {command = "login", env = {KEY = var.token}}]}';
  for (const login of [{ token: '${var.token}' }, { exec: { args: ['--token', '${var.token}'] } }, { exec: generated }])
    expect(inputs({ host: 'h', ...login })).not.toContain('var.token');
});

test('a setting on a pod stays off its template, where an edit would restart it', () => {
  const annotations = { 'evenkeel/gate-timeout-seconds': '9', team: 'a' };
  expect(passOver('provider', [pod('web', {}, { annotations })]).checksums).toEqual({ team: 'a' });
});
