// Steps meet what real API servers do to them. Each trouble lasts until the step has said that it met it.
import { RolloutStack, Workload } from 'cdktf-evenkeel';
import { account } from '../../lab/account';
import { namespace } from '../../lab/cluster';
import { colouredNodes } from '../../lab/coloured-nodes';
import { kubectl, restartApiServer, stopApiServer } from '../../lab/control-plane';
import { report, until } from '../../lab/process';
import { project } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';
import { codeBlock } from '../../support/docs';

const says = (step, text) => until(`the step to say ${text}`, () => step.seen.output.includes(text));

async function troubleAll(step, user) {
  const release = await user.throttle();
  await says(step, 'was answered 429');
  await release();

  const runs = user.pluginRuns();
  await user.expire();
  await until('the step to ask the plugin again', () => user.pluginRuns() > runs);

  await stopApiServer();
  await says(step, 'Cannot reach the API server').finally(restartApiServer);
}

/** A server that starts only once it is told to. */
const held = ['sh', '-c', `until [ -e /go ]; do sleep 0.2; done; ${webServer({ startSeconds: 0 })[2]}`];
async function letStart(space, selector) {
  await until('a pod to start', async () => {
    const [pod] = (await space.kubectl(['get', 'pods', `--selector=${selector}`, '-o', 'name'])).split('\n');
    await space.kubectl(['exec', pod, '--', 'touch', '/go']);
    return true;
  });
}

test('a gate rides out throttling, an expired token and a restart', async () => {
  const space = await namespace('rough');
  const user = await account(space.name, 'admin');
  const tf = project('rough', { env: { KUBE_CONFIG_PATH: user.kubeconfig } });
  await tf.synth((app) => {
    const stack = new RolloutStack(app, 'main', { namespace: space.name });
    new Workload(stack, 'web', { image: 'lab.test/web:1', command: held, port: 8080 });
  });
  const apply = tf.startApply();
  await says(apply, 'Waiting for Deployment web');
  await troubleAll(apply, user);
  await letStart(space, 'app.kubernetes.io/name=web');
  expect(await apply.done).toMatchObject({ code: 0, output: expect.stringContaining('web has rolled out') });
  await space.remove();
});

test('so does a cutover with the least role, which finds a Service on a second page, and no request fails', async () => {
  const lab = await colouredNodes(['a']);
  const { space } = lab;
  try {
    await kubectl(['apply', '-f', '-'], { input: codeBlock('docs/failures.md', 'For a cutover') });
    const user = await account(space.name, 'evenkeel-cutover');
    const filler = (_, index) => ({
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { name: `a-${index}` },
      spec: { type: 'ExternalName', externalName: 'elsewhere.invalid' },
    });
    await Promise.all([lab.onBlue(space.web('web', {}, { container: { command: held } })), letStart(space, 'app=web')]);
    const input = JSON.stringify({ apiVersion: 'v1', kind: 'List', items: Array.from({ length: 510 }, filler) });
    await space.kubectl(['create', '-f', '-'], { input });

    const load = await space.underLoad(['web'], async () => {
      const cutover = lab.cutoverWith(user.kubeconfig)('blue', 'green');
      await says(cutover, 'has 0 of 1 pods');
      await troubleAll(cutover, user);
      await letStart(space, 'app=web,pod-template-hash');
      return cutover.done;
    });
    report(`cutover on a rough API server: ${load.failed} of ${load.ok + load.failed} failed`);
    expect(load.result).toMatchObject({ code: 0, output: expect.stringContaining('out of Service web') });
    expect(load.errors).toEqual([]);
    expect(await space.occupied()).toEqual(['green-a']);
  } finally {
    await space.kubectl(['delete', '--raw', `/api/v1/namespaces/${space.name}/services`]);
    await lab.remove();
  }
});
