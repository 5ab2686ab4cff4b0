// Every kind of traffic at once, with shorter times than mixed.full.test.ts has.
import { PROXY_METRICS } from '../../../lib/contracts/proxy';
import { kubectl } from '../../lab/control-plane';
import { trafficWorkloads } from '../../lab/traffic';
import { RESTRICTED, site, succeeded, unharmed } from './site';

const LOAD = { longSeconds: [8], balancerSeconds: 8 };

test.concurrent('with its traffic stated, a server that exits on SIGTERM loses no request', async () => {
  const lab = await site('stated');
  await kubectl(['label', 'namespace', lab.space.name, 'pod-security.kubernetes.io/enforce=restricted']);
  const release = (tag) => {
    const rollout = { longestRequestSeconds: 8, balancerSeconds: 8, proxy: true };
    const { web, grpc } = trafficWorkloads({ tag, rollout, replicas: 1, env: { EXIT_CODE: 143 } });
    const container = { securityContext: RESTRICTED };
    return lab.deploy({ workloads: { web: { ...web, container }, grpc: { ...grpc, container } } });
  };
  succeeded(await release(1));

  const load = await lab.underLoad('stated traffic', LOAD, async () => {
    const result = succeeded(await release(2));
    expect(await lab.stoppingPods()).toEqual([]);
    return result;
  });
  expect(load.errors).toEqual([]);
  expect(load.result.output).not.toMatch(/\(local-exec\): Warning|not known/);
  const conditions = 'requests of up to 8 s on new and open connections, behind a balancer that lags by up to 8 s';
  expect(load.result.review).toEqual(Array(2).fill(expect.stringMatching(`^rolls-safely: .*${conditions}`)));

  const [pod] = await lab.space.pods('app.kubernetes.io/name=web');
  const { port, path, responses } = PROXY_METRICS;
  const counts = await kubectl([
    'get',
    '--raw',
    `/api/v1/namespaces/${lab.space.name}/pods/${pod}:${port}/proxy${path}`,
  ]);
  expect(counts).toMatch(RegExp(`^${responses.name}{proxy="${responses.proxy}",code="2xx"} [1-9]`, 'm'));
  expect(counts).toContain(`${responses.name}{proxy="${responses.proxy}",code="4xx"} 0`);
});

test.concurrent('control: with nothing stated it loses all but short requests, and the apply says why', async () => {
  const lab = await site('unstated');
  const release = (tag) => lab.deploy({ workloads: trafficWorkloads({ tag, replicas: 1, env: { EXIT_CODE: 143 } }) });
  succeeded(await release(1));
  const load = await lab.underLoad('control, nothing stated', LOAD, async () => succeeded(await release(2)));
  expect(unharmed(load)).toEqual(['straight new']);
  expect(load.result.review[0]).toContain('safe for short requests on new connections.');
  expect(load.result.output).toMatch(
    /Warning: In old pod web-\S+ of Deployment web, container web died of SIGTERM.*rollout\.proxy/,
  );
});

test.concurrent(
  'a worker with no probe that soon crashes leaves the old one running, and a killed one is reported',
  async () => {
    const lab = await site('worker');
    const release = (script, rollout = {}) => {
      const worker = {
        image: 'lab.test/web:1',
        command: ['sh', '-c', script],
        pod: { terminationGracePeriodSeconds: 2 },
      };
      return lab.deploy({ workloads: { worker: { ...worker, rollout: { gatePatienceSeconds: 3, ...rollout } } } });
    };
    succeeded(await release('sleep 9999; true', { minReadySeconds: 0 }));
    const [old] = await lab.space.pods();

    expect(await release('sleep 4; exit 1')).toMatchObject({ code: 1, output: expect.stringContaining('crash') });
    expect(await lab.space.pods()).toContain(old);

    const { output } = succeeded(await release('sleep 8888; true', { minReadySeconds: 0 }));
    expect(output).toMatch(RegExp(`Warning: In old pod ${old}.* was killed at the end of its 2 s of grace`));
  },
);
