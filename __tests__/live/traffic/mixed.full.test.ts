// Requests of 10 s and 40 s, open connections of every kind and a balancer that lags by 15 s, straight and through Traefik.
import { colouredNodes } from '../../lab/coloured-nodes';
import { kubectl } from '../../lab/control-plane';
import { loadImages } from '../../lab/images';
import { OWNER } from '../../lab/movers';
import { TRAFFIC_SETTINGS, trafficImages, trafficWorkloads } from '../../lab/traffic';
import { site, succeeded, unharmed } from './site';

const TIMEOUT = 900_000;

/** Two workloads that read their greeting from a config. */
function stack({ greeting = 'hello', pod = {}, ...options }: any = {}) {
  const { web, grpc } = trafficWorkloads(options);
  const more = { envFrom: ['site'], pod };
  return {
    configs: { site: { values: { GREETING: greeting } } },
    workloads: { web: { ...web, ...more }, grpc: { ...grpc, ...more } },
  };
}

test.concurrent(
  'a release and a config change lose no request',
  async () => {
    const lab = await site('mixed');
    const rollout = TRAFFIC_SETTINGS;
    await Promise.all([lab.addTraefik(), lab.deploy(stack({ rollout })).then(succeeded)]);
    const load = await lab.underLoad('a release, then a config change', {}, async () => {
      succeeded(await lab.deploy(stack({ rollout, tag: 2 })));
      return succeeded(await lab.deploy(stack({ rollout, tag: 2, greeting: 'again' })));
    });
    expect(load.errors).toEqual([]);
    expect(load.result.output).not.toContain('(local-exec): Warning');
    for (const { bodies } of Object.values<any>(load.kinds))
      expect(Object.keys(bodies).sort()).toEqual(['again', 'hello']);
  },
  TIMEOUT,
);

test.concurrent(
  'control: with nothing stated, each kind of request fails',
  async () => {
    const lab = await site('control');
    await Promise.all([lab.addTraefik(), lab.deploy(stack({ replicas: 1 })).then(succeeded)]);
    const load = await lab.underLoad('control, nothing stated', {}, async () =>
      succeeded(await lab.deploy(stack({ replicas: 1, tag: 2 }))),
    );
    // Traefik moves its own connections to the new pod, so through it only what is long fails.
    expect(unharmed(load).filter((kind) => !/ new$|^traefik (keep-alive|http2|grpc)$/.test(kind))).toEqual([]);
  },
  TIMEOUT,
);

test.concurrent(
  "a pod's handover loses no request",
  async () => {
    const lab = await site('handover');
    const objects = (converted) =>
      Object.entries({ web: 'http', grpc: 'http2' }).flatMap(([name, protocol]) => {
        const labels = { app: name };
        const annotations = {
          'evenkeel/convert-pods': String(converted),
          'evenkeel/proxy': protocol,
          'evenkeel/longest-request-seconds': '40',
          'evenkeel/balancer-seconds': '15',
        };
        const container = {
          name,
          image: 'lab.test/server:1',
          env: [{ name: 'PROTOCOL', value: name }],
          ports: [{ name: 'main', containerPort: 8080 }],
        };
        const scheme = { 'traefik.ingress.kubernetes.io/service.serversscheme': name === 'grpc' ? 'h2c' : 'http' };
        return [
          { apiVersion: 'v1', kind: 'Pod', metadata: { name, labels, annotations }, spec: { containers: [container] } },
          {
            apiVersion: 'v1',
            kind: 'Service',
            metadata: { name, annotations: scheme },
            spec: { type: 'NodePort', selector: labels, ports: [{ port: 8080, targetPort: 'main' }] },
          },
        ];
      });
    await Promise.all([lab.addTraefik(), lab.deploy({ objects: objects(false) }).then(succeeded)]);
    await lab.space.kubectl(['wait', '--for=condition=Ready', 'pods', '--all', '--timeout=120s']);
    const load = await lab.underLoad('a handover', {}, async () =>
      succeeded(await lab.deploy({ objects: objects(true) })),
    );
    expect(load.errors).toEqual([]);
    expect((await lab.space.pods()).sort()).toEqual([expect.stringMatching(/^grpc-/), expect.stringMatching(/^web-/)]);
  },
  TIMEOUT,
);

test.concurrent(
  'a node cutover loses no request',
  async () => {
    const lab = await site('cutover');
    const nodes = await colouredNodes(['t'], 60);
    try {
      await loadImages(await trafficImages());
      const owner = nodes.space.name;
      const pod = { nodeSelector: { [OWNER]: owner }, tolerations: [{ key: OWNER, operator: 'Exists' }] };
      await kubectl(['cordon', `--selector=${nodes.selector('green')}`]);
      await Promise.all([
        lab.addTraefik(),
        lab.deploy(stack({ rollout: TRAFFIC_SETTINGS, replicas: 1, pod })).then(succeeded),
      ]);
      await kubectl(['uncordon', `--selector=${nodes.selector('green')}`]);

      const load = await lab.underLoad('a node cutover', {}, async () =>
        succeeded(await nodes.cutover('blue', 'green').done),
      );
      expect(load.errors).toEqual([]);
      expect((await lab.space.get('pods')).items.map(({ spec }) => spec.nodeName)).toEqual(['green-t', 'green-t']);
    } finally {
      await nodes.remove();
    }
  },
  TIMEOUT,
);
