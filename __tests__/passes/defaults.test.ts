import { runPasses } from '../../lib/passes';
import { configurationOf, object, passOver, service, SPELLINGS, workload } from '../support/objects';

const claim = (mode) => object('PersistentVolumeClaim', 'data', { spec: { accessModes: [mode] } });
const mountsClaim = { volumes: [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }] };
const autoscaler = object('HorizontalPodAutoscaler', 'web', {
  spec: { scaleTargetRef: { kind: 'Deployment', name: 'web' } },
});
const ipService = service(undefined, {
  annotations: { 'service.beta.kubernetes.io/aws-load-balancer-nlb-target-type': 'ip' },
});
const ipIngress = object('Ingress', 'web', {
  metadata: { annotations: { 'alb.ingress.kubernetes.io/target-type': 'ip' } },
  spec: { rules: [{ http: { paths: [{ backend: { service: { name: 'web' } } }] } }] },
});

describe.each(SPELLINGS)('in the %s spelling', (spelling) => {
  const run = (...objects) => passOver(spelling, objects);
  const delayOf = ({ container }) => {
    const hook = container.at('lifecycle', 'preStop');
    return hook && Number(hook.at('sleep')?.get('seconds') ?? hook.at('exec').get('command')[1]);
  };

  test('a served workload gets each default, and each is reported', () => {
    const result = run(workload(), service());
    expect(result.view.spec.at('strategy', 'rollingUpdate').literal('maxUnavailable')).toBe('0');
    expect(result.container.at('readinessProbe', 'tcpSocket').literal('port')).toBe('8080');
    expect(delayOf(result)).toBe(5);
    expect(result.view.pod.get('terminationGracePeriodSeconds')).toBe(35);
    expect(result.notes).toMatchObject([{ message: expect.stringMatching(/surge.*readiness.*drain.*restarted-at/) }]);
  });

  test('what the user set stays', () => {
    const container = {
      readinessProbe: { httpGet: { path: '/up', port: 1 } },
      lifecycle: { preStop: { exec: { command: ['bye', '9'] } } },
    };
    const result = run(
      workload({ container, spec: { replicas: 4, strategy: { rollingUpdate: { maxUnavailable: 2 } } } }),
      service(),
    );
    expect(result.view.spec.at('strategy', 'rollingUpdate').literal('maxUnavailable')).toBe('2');
    expect(result.container.at('readinessProbe').has('tcpSocket')).toBe(false);
    expect(delayOf(result)).toBe(9);
  });

  test.each([
    ['surge', ({ view }) => view.spec.has('strategy')],
    ['readiness', ({ container }) => container.has('readinessProbe')],
    ['drain', ({ container }) => container.has('lifecycle')],
    ['replicas', ({ view }) => !view.spec.has('replicas')],
    ['restarted-at', ({ view }) => /restartedAt|template.metadata.annotations/.test(JSON.stringify(view.body))],
  ])('%s has its own opt-out', (name, applied) => {
    const skipping = (skip) =>
      run(workload({ spec: { replicas: 3 }, annotations: { 'evenkeel/skip-defaults': skip } }), service(), autoscaler);
    expect([applied(skipping('none')), applied(skipping(name))]).toEqual([true, false]);
  });

  test('the probe goes on the container that has the port, and never on a UDP port', () => {
    const containers = [{ name: 'sidecar' }, { name: 'web', ports: [{ name: 'http', containerPort: 80 }] }];
    const ports = [
      { port: 53, protocol: 'UDP' },
      { port: 80, targetPort: 'http' },
    ];
    const probes = run(workload({ containers }), service(ports)).view.pod.all('containers');
    expect(probes.map((container) => container.at('readinessProbe', 'tcpSocket')?.get('port'))).toEqual([
      undefined,
      'http',
    ]);
  });

  test('a worker with no port waits for nothing', () => {
    expect(delayOf(run(workload()))).toBeUndefined();
  });

  test('the delay stays inside a short grace period, with a warning', () => {
    const result = run(workload({ terminationGracePeriodSeconds: 5 }), service());
    expect(delayOf(result)).toBe(4);
    expect(result.warnings).toEqual([expect.stringContaining('grace period of 5 s')]);
  });

  test.each([
    ['a host port', [workload({ container: { ports: [{ containerPort: 80, hostPort: 80 }] } })], 'Recreate'],
    ['a single-writer claim', [workload(mountsClaim), claim('ReadWriteOnce')], 'Recreate'],
    ['a shared claim', [workload(mountsClaim), claim('ReadWriteMany')], 'RollingUpdate'],
    [
      'an override',
      [workload({ ...mountsClaim, annotations: { 'evenkeel/can-run-twice': 'true' } }), claim('ReadWriteOnce')],
      'RollingUpdate',
    ],
    ['a claim defined elsewhere', [workload(mountsClaim)], undefined],
  ])('the strategy, with %s', (_, objects, type) => {
    const { view, warnings } = run(...objects);
    expect(view.spec.at('strategy')?.get('type')).toBe(type);
    expect(warnings).toHaveLength(type === 'RollingUpdate' ? 0 : 1);
  });

  test.each([
    ['a Service', [ipService]],
    ['an Ingress', [service(), ipIngress]],
  ])('AWS IP targets through %s get a longer delay, and a warning unless readiness gates are on', (_, objects) => {
    const result = run(workload(), ...objects);
    expect(delayOf(result)).toBe(45);
    expect(result.warnings).toEqual([expect.stringContaining('pod-readiness-gate-inject=enabled')]);
    const labels = { 'elbv2.k8s.aws/pod-readiness-gate-inject': 'enabled' };
    expect(run(workload(), ...objects, object('Namespace', 'default', { metadata: { labels } })).warnings).toEqual([]);
  });
});

test.each([
  [{ for_each: '${var.apps}' }, { for_each: '${var.apps}' }, undefined],
  [{ for_each: '${var.apps}' }, { for_each: '${var.scaled}' }, 3],
  [{}, { for_each: '${var.on ? {a = 1} : {}}' }, 3],
  [{}, { count: '${var.on ? 1 : 0}' }, 3],
])('a Deployment with %j under an autoscaler with %j has the replica count %s', (own, scalers, replicas) => {
  const { resource } = configurationOf('provider', [workload({ spec: { replicas: 3 } }), autoscaler]);
  Object.assign(resource.kubernetes_deployment_v1.web, own);
  Object.assign(resource.kubernetes_horizontal_pod_autoscaler_v1.web, scalers);
  const { configuration }: any = runPasses({ resource });
  expect(configuration.resource.kubernetes_deployment_v1.web.spec.replicas).toBe(replicas);
});
