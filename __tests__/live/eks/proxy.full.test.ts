import { eksLab } from '../../lab/eks';
import { HUB } from '../../lab/network';
import { report } from '../../lab/process';
import { httpProxy } from '../../support/network';

let lab;
beforeAll(async () => (lab = await eksLab('1.34')));
afterAll(() => lab.stop());

test('a cutover fails no request with AWS and the cluster reachable only through a proxy', async () => {
  const { space, endpoint, env } = lab;
  // Only the proxy can resolve these two names. The API server's certificate holds the first.
  endpoint.url = endpoint.url.replace(HUB, 'kubernetes.default.svc');
  const aws = env.AWS_ENDPOINT_URL.replace('127.0.0.1', 'aws.invalid');
  const proxy = await httpProxy({ target: (name) => (name === 'aws.invalid' ? '127.0.0.1' : HUB) });
  const address = `http://127.0.0.1:${proxy.port}`;
  Object.assign(env, { AWS_ENDPOINT_URL: aws, HTTP_PROXY: address, HTTPS_PROXY: address });

  const vpc = { zones: ['us-east-1a', 'us-east-1b'], natGateways: 'one' };
  lab.configure({
    cluster: {
      eksClusters: { prod: { version: '1.34', vpc, cutover: { drainSeconds: 3 } } },
      blueGreenWorkers: { main: { cluster: 'prod', minSize: 1, initialSize: 1, maxSize: 2, ...lab.placement } },
    },
  });
  await lab.evenkeel('pin');
  await lab.evenkeel('synth');
  await lab.tf.init();
  await lab.tf.apply();
  await space.apply(space.web('slow', {}, { startSeconds: 4 }));
  await space.settled();

  lab.state.release++;
  await lab.evenkeel('upgrade');
  await lab.evenkeel('synth');
  const load = await space.underLoad(['slow'], () => lab.tf.apply());
  report(`a cutover through a proxy: ${load.failed} of ${load.ok} failed`);
  expect(load.errors).toEqual([]);
  expect(await lab.nodes()).toEqual(['green v1.34.3']);
  expect(new Set(proxy.seen)).toEqual(new Set([aws, endpoint.url].map((url) => new URL(url).host)));
  expect(await lab.tf.changes()).toEqual([]);
});
