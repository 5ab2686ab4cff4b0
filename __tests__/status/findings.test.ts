// Status over a Terraform and a cluster that are held in memory. live/pipeline/status.test.ts has the real ones.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Terraform } from '../../lib/runtime/terraform';
import { rememberDeploy } from '../../lib/status/last-deploy';
import { cluster, DONE, event, pod } from '../runtime/gate/scene';
import { live } from '../support/kube';
import { change, step } from '../support/plans';
import { folderWith } from '../support/stack';

let mockKube;
jest.mock('../../lib/runtime/kube/client', () => ({
  ...jest.requireActual('../../lib/runtime/kube/client'),
  Kube: new Proxy(Object, { construct: () => mockKube }),
}));
// An import would be loaded before the mock is made.
const { statusOf } = require('../../lib/status');
afterEach(() => jest.restoreAllMocks());

const WEB = 'kubernetes_deployment_v1.web';
const template = (image) => ({ template: { spec: { containers: [{ name: 'main', image }] } } });
const running = (image, status = DONE, ...objects) =>
  cluster('Deployment', { spec: template(image), status }, ...objects);
const deployment = (image) => ({
  metadata: [{ name: 'web', namespace: 'shop' }],
  spec: [{ template: [{ spec: [{ container: [{ name: 'main', image }] }] }] }],
});
const resource = (address, attributes, status = undefined) => {
  const [type, name] = address.split('.');
  return { mode: 'managed', type, name, provider: 'provider["a/kubernetes"]', instances: [{ attributes, status }] };
};
const gate = (status = undefined) => resource('terraform_data.gate', step('gate', [WEB]), status);
const confirmation = (id = 'a') => resource('terraform_data.gate_done', { triggers_replace: id });

/** A stack that was deployed with the tag 3, whose default is 1. `edits` are other resources that a plan changes. */
function deployed({ kube = running('web:3'), beside = [gate(), confirmation()], edits = [], tag = {} } = {}) {
  mockKube = kube;
  const variable = { tag: { default: '1', ...tag } };
  const configuration = { variable, resource: { kubernetes_deployment_v1: { web: deployment('web:${var.tag}') } } };
  const path = folderWith({ 'cdk.tf.json': JSON.stringify(configuration), '.terraform/keep': '' });
  const state = { lineage: 'a', serial: 1, resources: [resource(WEB, deployment('web:3')), ...beside] };
  let value;
  jest.spyOn(Terraform.prototype, 'run').mockImplementation(async ([command, ...flags]) => {
    if (command === 'plan') value = /-var=tag=(\w+)/.exec(flags.join(' '))?.[1] ?? '1';
    const resource_changes = [change(WEB, deployment('web:3'), deployment(`web:${value}`)), ...edits];
    const plan = { variables: { tag: { value } }, configuration: { root_module: { variables: variable } } };
    return JSON.stringify(command === 'state' ? state : { ...plan, resource_changes });
  });
  return {
    state,
    path,
    remember: (failures = {}, isSensitive = false) =>
      rememberDeploy(new Terraform(path), { var: ['tag=3'] }, () => isSensitive, failures),
    /** By the first word of each subject. */
    async status(given = {}) {
      const { findings } = await statusOf({ name: 'shop', path }, given);
      return Object.fromEntries<any>(findings.map(({ subject, ...finding }) => [subject.split(' ')[0], finding]));
    },
  };
}
const TAG = { var: ['tag=3'] };
const gone = () => cluster('DaemonSet', {});

describe('a stack that was deployed with a variable', () => {
  test('is up to date, given the value or the note of the deploy', async () => {
    const { status, remember } = deployed();
    const applied = {
      Deployment: expect.objectContaining({ state: 'ok' }),
      Configuration: { state: 'ok', detail: 'applied' },
    };
    expect(await status(TAG)).toEqual(applied);
    await remember();
    expect(await status()).toEqual(applied);
  });

  test('is advised only commands that keep the value', async () => {
    const { status, remember } = deployed({ kube: gone() });
    await remember();
    expect((await status()).Deployment.fix).toMatch(/ apply -var=tag=3$/);
  });

  test.each([
    ['there is no note', async () => {}],
    ['someone else has applied since', ({ remember, state }) => remember().then(() => state.serial++)],
    ['the value is sensitive', ({ remember }) => remember({}, true)],
  ])('is advised no command if %s', async (_, prepare) => {
    const stack = deployed({ kube: gone() });
    await prepare(stack);
    expect(await stack.status()).toEqual({
      Deployment: { state: 'broken', detail: 'missing' },
      Configuration: { state: 'unknown', detail: expect.stringContaining('as in --var tag=VALUE') },
    });
  });

  test('never has a sensitive value printed', async () => {
    const findings = await deployed({ kube: gone(), tag: { sensitive: true } }).status(TAG);
    expect(findings.Deployment).toEqual({ state: 'broken', detail: 'missing' });
  });

  test('has a change that reads no variable reported as pending', async () => {
    const { status, path } = deployed({ edits: [change('random_id.new', null, {})] });
    writeFileSync(join(path, 'cdk.tf.json'), JSON.stringify({ variable: { tag: { default: '1' } } }));
    expect((await status()).Configuration).toMatchObject({ state: 'pending', fix: expect.stringMatching(/apply$/) });
  });
});

describe('a workload', () => {
  const rolling = { replicas: 2, updatedReplicas: 1, availableReplicas: 1 } as any;
  const crashing = {
    containerStatuses: [{ name: 'main', restartCount: 2, state: { terminated: { reason: 'Error', exitCode: 3 } } }],
  };

  test('that is broken has its cause and its log given', async () => {
    const kube = running('web:3', rolling, pod('Deployment', crashing));
    kube.objects.set('/api/v1/namespaces/shop/pods/web-0/log', 'no database');
    const { state, detail } = (await deployed({ kube }).status(TAG)).Deployment;
    expect([state, detail]).toEqual([
      'broken',
      expect.stringMatching(/crash loop \(Error, exit code 3\)[^]*no database/),
    ]);
  });

  test('that is rolling with no fault is pending', async () => {
    expect((await deployed({ kube: running('web:3', rolling) }).status(TAG)).Deployment.state).toBe('pending');
  });

  test('has no pod deleted, though its gate would do that', async () => {
    const kube = cluster('StatefulSet', { spec: template('web:3') }, pod('StatefulSet', crashing, { number: 1 }));
    const { status, state } = deployed({ kube });
    state.resources[0].type = 'kubernetes_stateful_set_v1';
    expect((await status(TAG)).StatefulSet.state).toBe('broken');
    expect(kube.writes).toEqual([]);
  });

  test('with a hot fix is advised no apply', async () => {
    expect((await deployed({ kube: running('web:hot') }).status(TAG)).Deployment).toEqual({
      state: 'pending',
      detail: expect.stringContaining('changed by hand to web:hot in place of web:3'),
    });
  });

  test('whose rollout was undone has the cause given, and is advised no apply', async () => {
    const kube = running('web:2', DONE, event('Deployment', 'web', 'RolloutFailed', 'cannot pull image'));
    const { status, remember } = deployed({ kube, beside: [gate('tainted')] });
    await remember({ 'terraform_data.gate': 'It did not roll out.' });
    const findings = await status();
    expect(findings.Deployment.detail).toMatch(/web:2 in place of web:3, whose rollout failed[^]*cannot pull image/);
    expect(findings.Step).toEqual({ state: 'broken', detail: expect.stringContaining('It did not roll out. Mend') });
    expect(JSON.stringify(findings)).not.toContain('"fix"');
  });
});

test.each([[[]], [[confirmation('earlier')]]])('a step whose confirmation is %j is pending', async (others) => {
  expect((await deployed({ beside: [gate(), ...others] }).status(TAG)).Step).toMatchObject({
    state: 'pending',
    detail: expect.stringContaining('not known to have finished'),
  });
});

test.each([
  ['Complete', 'ok'],
  ['Failed', 'broken'],
  ['Suspended', 'pending'],
])('a job that is %s is %s', async (type, state) => {
  const kube = running('web:3', DONE, live('Job', 'migrate', { status: { conditions: [{ type, status: 'True' }] } }));
  const run = step('job', ['kubernetes_cron_job_v1.migrate'], { name: 'migrate', namespace: 'shop' });
  const beside = [resource('kubernetes_cron_job_v1.migrate', {}), resource('terraform_data.run', run)];
  expect((await deployed({ kube, beside }).status(TAG)).Job.state).toBe(state);
});
