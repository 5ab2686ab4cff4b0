import { RolloutStack, Workload } from 'cdktf-evenkeel';
import { HealthCheck } from '../../../lib/constructs/health/health-check';
import { namespace } from '../../lab/cluster';
import { killApply } from '../../lab/kill';
import { report, until } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { project } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';
import { SYNCED, syncingServer } from './scenario';

let space;
beforeEach(async () => (space = await namespace('after')));
afterEach(() => space.remove());

const quick = { port: 8080, command: webServer({ startSeconds: 0 }), rollout: { drainSeconds: 1 } };

test('web gets no new pod until api has passed its check, and none at all while that fails', async () => {
  const tool = project('after', { env: withoutChecksums() });
  const set = (tag, syncSeconds, timeoutSeconds) =>
    tool.synth((app) => {
      const stack = new RolloutStack(app, 'main', { namespace: space.name });
      const image = `lab.test/web:${tag}`;
      new Workload(stack, 'web', { ...quick, image, after: ['api'] });
      new Workload(stack, 'unrelated', { ...quick, image });
      const healthCheck = { ...SYNCED, timeoutSeconds };
      new Workload(stack, 'api', { ...quick, image, command: syncingServer(syncSeconds), healthCheck });
    });
  const podsOf = (name) => space.pods(`app.kubernetes.io/name=${name}`);
  const generation = async (name) => (await space.get('deployment', name)).metadata.generation;
  await set(1, 0, 30);
  await tool.apply();
  expect(await tool.changes()).toEqual([]);
  const first = await podsOf('web');

  await set(2, 9999, 2);
  for (let attempt = 0; attempt < 3; attempt++) {
    const { code, output } = await tool.tryApply();
    expect(output).toMatch(/Health check api_health did not pass in 2 s: pod api-.*sync.done is false, not true/);
    expect(code).toBe(1);
    expect([await podsOf('web'), await generation('web'), await generation('unrelated')]).toEqual([first, 1, 2]);
  }

  // Killing Terraform in the middle of the check must not count as a pass.
  await set(3, 15, 60);
  const killed = tool.startApply();
  const saw = (pattern) => pattern.test(killed.seen.output);
  await until(
    'the check to wait',
    () => saw(/sync.done is false/) && saw(/gate_\w+_unrelated_done: Creation complete/),
  );
  await killApply(killed);
  expect(await generation('web')).toBe(1);
  await tool.apply();

  const [api, web] = await Promise.all(['api', 'web'].map(async (name) => space.get('pod', (await podsOf(name))[0])));
  const started = api.status.containerStatuses[0].state.running.startedAt;
  const lead = (Date.parse(web.metadata.creationTimestamp) - Date.parse(started)) / 1000;
  report(`after: web's pod was made ${lead} s after api's started, which syncs for 15 s`);
  expect(web.spec.containers[0].image).toBe('lab.test/web:3');
  expect(lead).toBeGreaterThanOrEqual(15);
});

test('ports and commands are checked through the API server', async () => {
  const tool = project('pods');
  const checks = {
    open: { tcp: { port: 8080 } },
    closed: { tcp: { port: 9 } },
    succeeds: { command: ['test', '-e', '/www/index.html'] },
    fails: { command: ['sh', '-c', 'echo not yet; exit 3'] },
    viaService: { http: { port: 80, body: 'hello' }, kubernetes: { service: 'web' } },
    nobody: { tcp: { port: 8080 }, kubernetes: { selector: { app: 'nobody' } } },
  };
  await tool.synth((app) => {
    const stack = new RolloutStack(app, 'main', { namespace: space.name });
    const web = new Workload(stack, 'web', { ...quick, image: 'lab.test/web:1', service: { port: 80 } });
    const common = { guards: [web], kubernetes: { deployment: 'web' }, successes: 1, timeoutSeconds: 1 };
    for (const [id, check] of Object.entries(checks)) new HealthCheck(stack, id, { ...common, ...check });
  });
  const { output } = await tool.tryApply();
  const passed = [...output.matchAll(/Health check (\w+): passed$/gm)].map(([, name]) => name);
  expect(passed.sort()).toEqual(['open', 'succeeds', 'viaService']);
  expect(output).toMatch(/closed did not pass.*port 9: .*connection refused/);
  expect(output).toMatch(/fails did not pass.*exit code 3: not yet/);
  expect(output).toMatch(/nobody did not pass.*no pod in namespace \S+ has the labels app=nobody/);
});
