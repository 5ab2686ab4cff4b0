import { configReads } from '../../lib/kubernetes/config-reads';
import { copiesIn } from '../../lib/passes/rendered/comments';
import { postRender } from '../../lib/passes/rendered/render';
import { object, passOver, podSpec, SPELLINGS, workload } from '../support/objects';

const site = object('ConfigMap', 'site', { data: { A: '1', B: '2' } });
const whole = { container: { envFrom: [{ configMapRef: { name: 'site' } }] } };
const oneKey = { container: { env: [{ name: 'A', valueFrom: { configMapKeyRef: { name: 'site', key: 'A' } } }] } };
const settings = { versionConfig: true };
const stepsOf = ({ configuration }, step) =>
  Object.values<any>(configuration.resource.terraform_data).filter(({ input }) => input?.step === step);

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  test('one step makes the copies for every reader of an object, before any of them changes', () => {
    const readers = [whole, whole, oneKey].map((props, index) => workload({ name: `w${index}`, ...props }));
    const result = passOver(spelling, [...readers, site], { settings });
    const [step, ...others] = stepsOf(result, 'copy');
    expect(others).toEqual([]);
    expect(step.input.goal.copies.map(({ keys }) => String(keys)).sort()).toEqual(['A', 'null']);
    expect(step.input.goal.copies.map(({ name }) => name)).toContain(configReads(result.view.pod)[0].name);
    expect(result.view.body.depends_on).toContainEqual(expect.stringMatching(/^terraform_data.copy_\w+_done$/));
  });

  test('a key that a volume lists and no container mounts is left blank', () => {
    const items = ['A', 'B'].map((key) => ({ key, path: key }));
    const container = { volumeMounts: [{ name: 'v', mountPath: '/v', subPath: 'A' }] };
    const result = passOver(
      spelling,
      [workload({ volumes: [{ name: 'v', configMap: { name: 'site', items } }], container }), site],
      { settings },
    );
    expect(stepsOf(result, 'copy')[0].input.goal.copies).toMatchObject([{ keys: ['A'], blankKeys: ['B'] }]);
  });

  test.each([
    ['the setting is off', {}, site],
    ['it is left to reload by itself', { ...settings, restartOn: 'none' }, site],
    ['it is declared empty, for something else to fill', settings, object('ConfigMap', 'site')],
  ])('the original is read when %s', (_, given, source) => {
    const result = passOver(spelling, [workload(whole), source], { settings: given });
    expect([configReads(result.view.pod)[0].name, stepsOf(result, 'copy')]).toEqual(['site', []]);
  });

  test("a canary's step comes before its Deployment, and its twin is no workload", () => {
    const annotations = { 'evenkeel/canary': '{"seconds": 5}' };
    const result = passOver(spelling, [workload({ ...whole, annotations }), site]);
    expect(stepsOf(result, 'canary')).toMatchObject([
      { input: { goal: { deployment: 'web', canary: { seconds: 5 } } } },
    ]);
    expect(result.view.body.depends_on).toContainEqual(expect.stringMatching(/^terraform_data.canary_\w+_done$/));
    expect(result.workloads).toHaveLength(1);
    expect(result.warnings).toEqual([expect.stringContaining('an edit to ConfigMap/site reaches its old pods')]);
  });

  test.each([
    [{ kind: 'StatefulSet' }, 'true', 'only a Deployment'],
    [{ spec: { strategy: { type: 'Recreate' } } }, 'true', 'cannot run at once'],
    [{}, '{"second": 5}', 'JSON such as'],
    [{}, '{"prometheus": {"requests": "a", "errors": "b"}}', 'JSON such as'],
  ])('a canary is refused for %j with %s', (props, canary, message) => {
    expect(() => passOver(spelling, [workload({ ...props, annotations: { 'evenkeel/canary': canary } })])).toThrow(
      message,
    );
  });
});

test.each(['Job', 'CronJob'])('a %s reads a copy too', (kind) => {
  const spec = { template: { spec: podSpec({ ...whole, restartPolicy: 'Never' }) } };
  const job = object(kind, 'job', {
    apiVersion: 'batch/v1',
    spec: kind === 'Job' ? spec : { schedule: '@daily', jobTemplate: { spec } },
  });
  const { configuration } = passOver('manifest', [job, site], { settings });
  expect(JSON.stringify(configuration.resource.kubernetes_manifest)).toContain(
    '"configMapRef":{"name":"${local.evenkeel_copy_',
  );
});

test("a chart's copy is named by the keys that are read, and a Secret's name is keyed", () => {
  const copies = (data, key = 'key', kind = 'ConfigMap') => {
    const env = [
      {
        name: 'A',
        valueFrom: { [kind === 'Secret' ? 'secretKeyRef' : 'configMapKeyRef']: { name: 'site', key: 'A' } },
      },
    ];
    const manifest = [workload({ container: { env } }), object(kind, 'site', { data })].map(
      (one) => `---\n${JSON.stringify(one)}\n`,
    );
    const job: any = { release: { name: 'r', namespace: 'shop' }, settings, copies: true };
    const text = postRender(manifest.join(''), job, { beside: [], key, survey: {} });
    const [{ name }] = copiesIn(text);
    expect(text).toContain(`"name": "${name}"`);
    return name;
  };
  expect(copies({ A: '1', B: '1' })).toBe(copies({ A: '1', B: '2' }));
  expect(copies({ A: '1' })).not.toBe(copies({ A: '2' }));
  expect(copies({ A: 'MQ==' }, 'one', 'Secret')).not.toBe(copies({ A: 'MQ==' }, 'two', 'Secret'));
});
