// Synth and review judge a workload by the same rules. Here each gets the same random workloads, in both spellings.
import fc from 'fast-check';
import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';
import { object, passOver, service, SPELLINGS, workload } from '../support/objects';

const HARM = /each restart is downtime|may stop all its pods|no readiness probe|grace period of [01] s/;
const hook = { preStop: { exec: { command: ['sleep', '5'] } } };
const probeOn = (port) => ({ tcpSocket: { port } });
const maybe = (...values) => fc.constantFrom(undefined, ...values);

const scaler = (kind, limits) =>
  object('HorizontalPodAutoscaler', 'web', {
    apiVersion: 'autoscaling/v2',
    spec: { scaleTargetRef: { kind, name: 'web' }, ...limits },
  });

/** Review's finding for a new image, where `declare` gives the resources for an image. */
function reviewOf(declare) {
  const [before, after] = ['web:1', 'web:2'].map(declare);
  const resource_changes = Object.entries<any>(after)
    .filter(([type]) => type.startsWith('kubernetes_'))
    .flatMap(([type, named]) =>
      Object.entries(named).map(([name, values]) => {
        const actions = [JSON.stringify(values) === JSON.stringify(before[type][name]) ? 'no-op' : 'update'];
        return { address: `${type}.${name}`, type, change: { actions, before: before[type][name], after: values } };
      }),
    );
  return review(parsePlan(JSON.stringify({ format_version: '1.2', resource_changes }), 'plan')).changes[0];
}

const limit = maybe(0, 1, 2, '0%', '25%', '50%', '100%');
const workloads = fc.record({
  kind: fc.constantFrom('Deployment', 'Deployment', 'StatefulSet'),
  replicas: maybe(1, 2, 4),
  autoscale: maybe({ maxReplicas: 1 }, { maxReplicas: 5 }, { minReplicas: 3, maxReplicas: 5 }),
  strategy: fc.oneof(
    maybe({ type: 'Recreate' }),
    fc.record({ rollingUpdate: fc.record({ maxSurge: limit, maxUnavailable: limit }) }),
  ),
  canRunTwice: maybe(undefined, 'true', 'false'),
  grace: maybe(undefined, 0, 1, 60),
  server: fc.record({
    ports: maybe([{ containerPort: 8080 }], [{ containerPort: 8080, hostPort: 8080 }]),
    readinessProbe: maybe(probeOn(8080)),
    lifecycle: maybe(hook),
  }),
  sidecar: fc.option(fc.record({ readinessProbe: maybe(probeOn(9090), probeOn(8080)), lifecycle: maybe(hook) })),
});

function objectsOf({ kind, replicas, autoscale, strategy, canRunTwice, grace, server, sidecar }: any, image) {
  const containers = [
    { name: 'main', image, ...server },
    ...(sidecar ? [{ name: 'metrics', image: 'metrics:1', ports: [{ containerPort: 9090 }], ...sidecar }] : []),
  ];
  return [
    workload({
      kind,
      annotations: canRunTwice && { 'evenkeel/can-run-twice': canRunTwice },
      spec: { replicas, strategy: kind === 'Deployment' ? strategy : undefined },
      containers,
      terminationGracePeriodSeconds: grace,
    }),
    service(),
    ...(autoscale ? [scaler(kind, autoscale)] : []),
  ];
}

test('review finds downtime exactly where synth warned of it, whichever way the workload is spelled', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(workloads, (given) => {
      const answers = SPELLINGS.map((spelling) => ({
        warned: passOver(spelling, objectsOf(given, 'web:2')).warnings.some((warning) => HARM.test(warning)),
        verdict: reviewOf((image) => passOver(spelling, objectsOf(given, image)).configuration.resource).verdict,
      }));
      expect(answers[0].verdict).toBe(answers[0].warned ? 'downtime' : 'rolls-safely');
      expect(answers[1]).toEqual(answers[0]);
      verdicts.add(answers[0].verdict);
    }),
    { seed: 16, numRuns: 300 },
  );
  expect([...verdicts].sort()).toEqual(['downtime', 'rolls-safely']);
});

describe.each(SPELLINGS)('as a %s resource', (spelling) => {
  const ready = { ports: [{ containerPort: 8080 }], readinessProbe: probeOn(8080), lifecycle: hook };
  const untouched = { settings: { skipDefaults: 'all', gate: false } };
  const judged = (given) =>
    reviewOf(
      (image) =>
        passOver(spelling, objectsOf({ kind: 'Deployment', server: ready, ...given }, image), untouched).configuration
          .resource,
    );
  const synthesized = (given) =>
    passOver(spelling, objectsOf({ kind: 'Deployment', server: ready, ...given }, 'web:1'));

  test.each([
    [1, 0, '25%', 'downtime'],
    [1, '0%', 0, 'downtime'],
    [2, 0, '25%', 'rolls-safely'],
    [1, 1, '25%', 'rolls-safely'],
    [2, 1, 2, 'downtime'],
  ])('%i pods with maxSurge %j and maxUnavailable %j: %s', (replicas, maxSurge, maxUnavailable, verdict) => {
    expect(judged({ replicas, strategy: { rollingUpdate: { maxSurge, maxUnavailable } } }).verdict).toBe(verdict);
  });

  test.each([
    [{ ...ready, readinessProbe: undefined }, probeOn(9090), 'no readiness probe'],
    [{ lifecycle: hook }, probeOn(9090), 'no readiness probe'],
    [{ ...ready, lifecycle: undefined }, probeOn(9090), 'no preStop hook'],
    [{ ...ready, readinessProbe: undefined }, probeOn(8080), undefined],
  ])("a sidecar's probe or hook does not stand for the server's: %j", (server, readinessProbe, gap) => {
    const { verdict, cause } = judged({ server, sidecar: { readinessProbe, lifecycle: hook } });
    expect([verdict, cause]).toEqual([gap ? 'downtime' : 'rolls-safely', expect.stringContaining(gap ?? 'restarts')]);
  });

  test('a host port gives Recreate to a lone pod, but not to an autoscaled workload', () => {
    const server = { ...ready, ports: [{ containerPort: 8080, hostPort: 80 }] };
    const strategyOf = (autoscale) => synthesized({ server, autoscale }).view.spec.at('strategy')?.literal('type');
    expect([undefined, { maxReplicas: 5 }].map(strategyOf)).toEqual(['Recreate', undefined]);
  });

  test('a workload that may not run twice does not, whatever strategy is written', () => {
    const given = { canRunTwice: 'false', replicas: 2, strategy: { rollingUpdate: { maxSurge: 1 } } };
    const { view, warnings } = synthesized(given);
    expect(view.spec.get('strategy')).toEqual({ type: 'Recreate' });
    expect(warnings).toEqual([expect.stringContaining('because evenkeel/can-run-twice is "false"')]);
    expect(judged(given)).toMatchObject({ verdict: 'unknown', cause: expect.stringContaining('run together') });
  });

  test('review prints an image as it is written', () => {
    const objects = (image) => objectsOf({ kind: 'Deployment', server: ready }, `${image}\${x}`);
    expect(reviewOf((image) => passOver(spelling, objects(image)).configuration.resource).cause).toContain(
      'to web:2${x}.',
    );
  });
});
