// Whatever edit review lets through, the API server and the providers must accept, and the next plan must be empty.
import fc from 'fast-check';
import { report } from '../../lab/process';
import { deployment, object, service, setUp } from './objects';

const SEED = Number(process.env.EVENKEEL_SEED ?? 17);
const EDITS = Number(process.env.EVENKEEL_EDITS ?? 30);
const RBAC = 'rbac.authorization.k8s.io';
/** A user can allow these, and the apply must then go through too. */
const ONLY_DOWNTIME =
  /Recreate strategy|stops serving|gives up a node port|lets every pod stop|no readiness probe|no preStop hook/;
const probe = { httpGet: { path: '/ready', port: 8080 } };

/** Each thing that an edit may change, with its values. The app starts from the first of each. */
const CHOICES = {
  image: ['lab.test/web:1', 'lab.test/web:2'],
  replicas: [2, 3],
  autoscaled: [false, true],
  app: ['web', 'front'],
  strategy: [undefined, { type: 'Recreate' }, { type: 'RollingUpdate', rollingUpdate: { maxSurge: 2 } }],
  account: [undefined, 'runner'],
  spelledTwice: [false, true],
  env: [
    undefined,
    [{ name: 'A', value: 'a' }],
    [{ name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }],
  ],
  ports: [undefined, [{ containerPort: 8080 }], [{ containerPort: 9090, name: 'admin' }, { containerPort: 8080 }]],
  resources: [undefined, { requests: { cpu: '0.5' } }, { requests: { cpu: '100m' }, limits: { memory: '1024Mi' } }],
  probe: [undefined, probe, { tcpSocket: { port: 8080 } }],
  sidecar: [[], [{ name: 'side', image: 'lab.test/web:1' }]],
  mounted: [false, true],
  configName: ['site', 'site-two'],
  configData: [{ A: 'a' }, { A: 'b', B: 'b' }],
  immutable: [undefined, true],
  secretType: ['Opaque', 'lab.test/own'],
  secretValue: ['one', 'two'],
  serviceType: [undefined, 'NodePort', 'LoadBalancer'],
  servicePorts: [
    [{ name: 'a', port: 80 }],
    [
      { name: 'a', port: 80 },
      { name: 'b', port: 81, targetPort: 9090 },
    ],
  ],
  headless: [false, false, true],
  affinity: [undefined, 'ClientIP'],
  role: ['view', 'edit'],
  accessMode: ['ReadWriteOnce', 'ReadWriteMany'],
  storage: ['2Gi', '1Gi', '3Gi'],
  podPolicy: [undefined, 'Parallel'],
  schedule: ['0 3 * * *', '@hourly'],
  priority: [10, 20],
  budget: [{ maxUnavailable: 1 }, { minAvailable: '50%' }],
  host: [undefined, 'shop.lab.test'],
  typedPort: [8080, 9090],
  typedService: [{}, { type: 'NodePort' }],
};

function appOf(c): [object[], object] {
  const reads = c.mounted
    ? {
        volumeMounts: [{ name: 'site', mountPath: '/site' }],
        pod: { volumes: [{ name: 'site', configMap: { name: c.configName } }] },
      }
    : { envFrom: [{ configMapRef: { name: c.configName } }, { secretRef: { name: 'token' } }], pod: {} };
  const web: any = deployment({
    ...reads,
    pod: { ...reads.pod, serviceAccountName: c.account, serviceAccount: c.spelledTwice ? c.account : undefined },
    spec: { strategy: c.strategy },
    image: c.image,
    replicas: c.replicas,
    env: c.env,
    ports: c.ports,
    resources: c.resources,
    readinessProbe: c.probe,
  });
  web.spec.template.spec.containers.push(...c.sidecar);
  web.spec.selector.matchLabels.app = web.spec.template.metadata.labels.app = c.app;
  const db: any = {
    ...deployment({ name: 'db', spec: { serviceName: 'db', podManagementPolicy: c.podPolicy } }),
    kind: 'StatefulSet',
  };
  const run = {
    template: { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image: c.image, env: c.env }] } },
  };
  const scaleTargetRef = { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' };
  const backend = { service: { name: 'web', port: { number: 80 } } };
  const clusterIP = c.headless && !c.serviceType ? 'None' : undefined;
  const objects = [
    web,
    db,
    service({
      type: c.serviceType,
      ports: c.servicePorts,
      sessionAffinity: c.affinity,
      selector: { app: c.app },
      clusterIP,
    }),
    object('v1', 'ConfigMap', c.configName, { data: c.configData, immutable: c.immutable }),
    object('v1', 'Secret', 'token', { type: c.secretType, stringData: { TOKEN: c.secretValue } }),
    object('v1', 'ServiceAccount', 'runner'),
    object(`${RBAC}/v1`, 'RoleBinding', 'runner', { roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name: c.role } }),
    object('v1', 'PersistentVolumeClaim', 'data', {
      spec: { accessModes: [c.accessMode], resources: { requests: { storage: c.storage } } },
    }),
    object('batch/v1', 'CronJob', 'report', {
      spec: { schedule: c.schedule, suspend: true, jobTemplate: { spec: run } },
    }),
    object('scheduling.k8s.io/v1', 'PriorityClass', `random-${SEED}`, { value: c.priority }),
    object('policy/v1', 'PodDisruptionBudget', 'web', {
      spec: { ...c.budget, selector: { matchLabels: { app: c.app } } },
    }),
    object('networking.k8s.io/v1', 'Ingress', 'web', {
      spec: { rules: [{ host: c.host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] },
    }),
    ...(c.autoscaled
      ? [object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', { spec: { scaleTargetRef, maxReplicas: 9 } })]
      : []),
  ];
  return [objects, { workloads: { typed: { image: c.image, port: c.typedPort, service: c.typedService } } }];
}

test(`of ${EDITS} random edits, none passes review and then fails`, async () => {
  const { deploy, review, tf } = await setUp(`random-${SEED}`);
  let current = Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first]));
  await deploy(...appOf(current));

  const edit = fc.tuple(fc.subarray(Object.keys(CHOICES), { minLength: 2, maxLength: 3 }), fc.nat());
  const counts = { applied: 0, refused: 0 };
  const failures = [];
  for (const [names, pick] of fc.sample(fc.noBias(edit), { seed: SEED, numRuns: EDITS })) {
    const others = (name) => CHOICES[name].filter((value) => value !== current[name]);
    const changes = Object.fromEntries(names.map((name) => [name, others(name)[pick % others(name).length]]));
    const next = { ...current, ...changes };
    const { changes: verdicts } = await review(...appOf(next));
    const refusal = verdicts.find(({ verdict, cause }) => verdict === 'downtime' && !ONLY_DOWNTIME.test(cause));
    report(`${names}: ${refusal?.cause ?? 'applied'}`);
    if (refusal) {
      counts.refused++;
      continue;
    }
    const { code, output } = await tf.tryApply(['plan.bin']);
    const left = code === 0 ? await tf.changes() : [output.slice(output.indexOf('Error:')).slice(0, 700)];
    if (left.length > 0)
      failures.push(`${JSON.stringify(names.map((name) => [name, current[name], next[name]]))}: ${left}`);
    // After a failure the test goes on from a state that is settled, so that one fault does not hide the next.
    if (left.length > 0 && (await tf.tryApply()).code !== 0) await deploy(...appOf(current));
    else current = next;
    counts.applied++;
  }
  report(`seed ${SEED}: ${counts.applied} edits were applied, and review refused ${counts.refused}`);
  expect(failures).toEqual([]);
  expect([counts.applied > EDITS / 4, counts.refused > 0]).toEqual([true, true]);
}, 1_800_000);
