// Turning the proxy and the other settings on and off under load, where a Service asks for its port by number.
import { join } from 'node:path';
import { PROXY_PORT } from '../../../lib/contracts/proxy';
import { underLoad } from '../../lab/load';
import { write } from '../../lab/process';
import { underMixedLoad } from '../../lab/traffic';
import { site, succeeded } from './site';

const labels = { app: 'web' };
const objectsWith = ({ annotations = {}, port = {}, env = [] }: any = {}) => [
  {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web', annotations },
    spec: {
      selector: { matchLabels: labels },
      template: {
        metadata: { labels },
        spec: {
          containers: [{ name: 'web', image: 'lab.test/server:1', env, ports: [{ containerPort: 8080, ...port }] }],
        },
      },
    },
  },
  {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: 'web' },
    spec: { type: 'NodePort', selector: labels, ports: [{ port: 80, targetPort: 8080 }] },
  },
];
const portsOf = async ({ space }) =>
  (await space.get('endpointslices')).items
    .filter(({ endpoints }) => endpoints?.length)
    .map(({ ports }) => ports[0].port);

/** Each input deploys the same two objects, with the proxy or without. */
const INPUTS = {
  manifests: (lab, proxy) =>
    lab.deploy({ objects: objectsWith({ annotations: proxy ? { 'evenkeel/proxy': 'http' } : {} }) }),
  constructs: (lab, proxy) =>
    lab.deploy({
      workloads: { web: { image: 'lab.test/server:1', port: 8080, service: { type: 'NodePort' }, rollout: { proxy } } },
    }),
  'a chart'(lab, proxy) {
    write(join(lab.root, 'web/Chart.yaml'), { apiVersion: 'v2', name: 'web', version: '1.0.0' });
    const objects = objectsWith({ port: { name: 'http' } });
    write(join(lab.root, 'web/templates/all.yaml'), objects.map((one) => JSON.stringify(one, null, 2)).join('\n---\n'));
    return lab.deploy({ charts: { web: { chart: './web', rollout: { proxy } } } });
  },
};

test.concurrent.each(Object.keys(INPUTS))('the proxy goes on and off in %s with no failed request', async (input) => {
  const lab = await site('switch');
  const deploy = async (proxy) => {
    const { review } = succeeded(await INPUTS[input](lab, proxy));
    expect(review.filter((line) => line.startsWith('downtime'))).toEqual([]);
    return portsOf(lab);
  };
  await deploy(false);
  const load = await underLoad(await lab.space.url('web'), async () => {
    const on = await deploy(true);
    expect(await lab.tf.changes()).toEqual([]);
    return [on, await deploy(false)];
  });
  expect(load.errors).toEqual([]);
  expect(load.result).toEqual([[PROXY_PORT], [8080]]);
  expect(await lab.tf.changes()).toEqual([]);
});

test.concurrent('the release that first states the traffic loses no long request', async () => {
  const lab = await site('first');
  succeeded(await lab.deploy({ objects: objectsWith() }));
  const annotations = {
    'evenkeel/longest-request-seconds': '12',
    'evenkeel/balancer-seconds': '8',
    'evenkeel/proxy': 'http',
  };
  const load = await underMixedLoad(
    'first stating the traffic',
    { routes: { straight: { http: await lab.space.url('web') } }, longSeconds: [12] },
    async () => succeeded(await lab.deploy({ objects: objectsWith({ annotations }) })),
  );
  // Nothing can tell the clients of a pod that has no proxy yet to leave.
  expect(load.errors.filter((error) => !error.includes('keep-alive'))).toEqual([]);
  expect(load.result.review.join()).toContain('requests of up to 12 s on new connections');
});

test.concurrent('a server that speaks another protocol never takes the place of the old one', async () => {
  const lab = await site('protocol');
  const env = [{ name: 'PROTOCOL', value: 'grpc' }];
  succeeded(await lab.deploy({ objects: objectsWith({ env }) }));
  const [old] = await lab.space.pods();
  const annotations = { 'evenkeel/proxy': 'http', 'evenkeel/gate-timeout-seconds': '25' };
  const { code, output } = await lab.deploy({ objects: objectsWith({ env, annotations }) });
  expect({ code, output }).toEqual({ code: 1, output: expect.stringMatching(/Startup\s+probe\s+failed/) });
  expect(await lab.space.pods()).toContain(old);
  expect(await portsOf(lab)).toEqual([8080]);
});
