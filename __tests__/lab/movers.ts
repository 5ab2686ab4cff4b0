// Workloads for tests that move pods between nodes. They run only on nodes that carry their namespace's name.
import { randomBytes } from 'node:crypto';
import { kubectl, kubectlJson } from './control-plane';
import { underLoad } from './load';
import { until } from './process';
import { webServer } from './web-server';

export const OWNER = 'lab.test/owner';
export const ZONE = 'topology.kubernetes.io/zone';

/** A namespace whose Services are reached through the node at `entry`, which no test drains. */
export async function movers(entry) {
  const name = `move-${randomBytes(3).toString('hex')}`;
  const inside = (args, options = {}) => kubectl(['-n', name, ...args], options);
  const get = async (kind) => (await kubectlJson(['-n', name, 'get', kind])).items;
  await kubectl(['create', 'namespace', name]);
  await until('its service account', () => inside(['get', 'serviceaccount', 'default']));

  const template = (app, { startSeconds = 1, spec = {}, container = {} }: any = {}) => ({
    metadata: { labels: { app } },
    spec: {
      nodeSelector: { [OWNER]: name },
      tolerations: [{ key: OWNER, value: name }],
      containers: [
        {
          name: 'web',
          image: 'lab.test/web:1',
          command: webServer({ startSeconds }),
          readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 },
          ...container,
        },
      ],
      ...spec,
    },
  });
  const object = (apiVersion, kind, app, spec) => ({ apiVersion, kind, metadata: { name: app }, spec });
  const selector = (app) => ({ matchLabels: { app } });
  const workload = (kind, app, spec = {}, pod = {}) =>
    object('apps/v1', kind, app, { selector: selector(app), template: template(app, pod), ...spec });
  const service = (app) =>
    object('v1', 'Service', app, { type: 'NodePort', selector: { app }, ports: [{ port: 8080 }] });

  const space = {
    name,
    kubectl: inside,
    get,
    workload,
    service,
    pod: (app, options = {}) => object('v1', 'Pod', app, template(app, options).spec),
    /** A Deployment with no preStop hook, and its Service. */
    web: (app, spec = {}, pod = {}) => [workload('Deployment', app, spec, pod), service(app)],
    budget: (app, spec) => object('policy/v1', 'PodDisruptionBudget', app, { selector: selector(app), ...spec }),
    autoscaled: (app, minReplicas) =>
      object('autoscaling/v2', 'HorizontalPodAutoscaler', app, {
        scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: app },
        minReplicas,
        maxReplicas: minReplicas + 2,
      }),
    /** Stands in for cluster-autoscaler, which is known by its label. */
    autoscaler: (replicas) => ({
      ...workload('Deployment', 'autoscaler', { replicas }, { startSeconds: 0 }),
      metadata: { name: 'autoscaler', labels: { app: 'cluster-autoscaler' } },
    }),
    /** A StatefulSet with one pod for each zone given, and a volume there. */
    stateful: (app, zones) => [
      ...zones.map((zone, index) =>
        object('v1', 'PersistentVolume', `${name}-${app}-${index}`, {
          capacity: { storage: '1Mi' },
          accessModes: ['ReadWriteOnce'],
          hostPath: { path: `${process.env.LAB_DIR}/volumes/${name}-${index}`, type: 'DirectoryOrCreate' },
          claimRef: { namespace: name, name: `data-${app}-${index}` },
          nodeAffinity: {
            required: { nodeSelectorTerms: [{ matchExpressions: [{ key: ZONE, operator: 'In', values: [zone] }] }] },
          },
        }),
      ),
      workload(
        'StatefulSet',
        app,
        {
          replicas: zones.length,
          podManagementPolicy: 'Parallel',
          volumeClaimTemplates: [
            {
              metadata: { name: 'data' },
              spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Mi' } } },
            },
          ],
        },
        { container: { volumeMounts: [{ name: 'data', mountPath: '/data' }] } },
      ),
      service(app),
    ],
    apply: (...items) =>
      inside(['apply', '-f', '-'], { input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items: items.flat() }) }),
    /** Waits until each workload has exactly the pods that it asks for, all Ready. */
    settled: () =>
      until('the workloads to settle', async () => {
        const wanted = (await get('deployments,statefulsets,daemonsets')).map(({ kind, spec, status }) =>
          kind === 'DaemonSet' ? status.desiredNumberScheduled : spec.replicas,
        );
        const pods = await get('pods');
        const ready = (pod) => pod.status.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');
        return pods.every(ready) && pods.filter((pod) => pod.metadata.ownerReferences).length === sum(wanted);
      }),
    /** Runs `change` with load on every Service named. `errors` says which lost what. */
    async underLoad(apps, change) {
      const services = await get('services');
      const total = { ok: 0, failed: 0, errors: [], result: undefined };
      const next = async ([app, ...rest]) => {
        if (!app) return void (total.result = await change());
        const { nodePort } = services.find(({ metadata }) => metadata.name === app).spec.ports[0];
        const { ok, failed, errors } = await underLoad(`http://${entry}:${nodePort}/`, () => next(rest));
        total.ok += ok;
        total.failed += failed;
        total.errors.push(...errors.map((error) => `${app}: ${error}`));
      };
      await next(apps);
      return total;
    },
    nodes: async () => (await kubectlJson(['get', 'nodes', `--selector=${OWNER}=${name}`])).items,
    /** The nodes that run anything but daemons. */
    async occupied() {
      const pods = (await get('pods')).filter(({ metadata }) => metadata.ownerReferences?.[0].kind !== 'DaemonSet');
      return [...new Set(pods.map(({ spec }) => spec.nodeName))].sort();
    },
    /** Whatever a cutover has changed for the time being and not changed back. */
    async leftovers() {
      const leases = await kubectlJson(['-n', 'kube-system', 'get', 'leases']);
      const objects = [...(await space.nodes()), ...(await get('pods,deployments')), ...leases.items];
      return objects.flatMap(({ kind, metadata, spec }) =>
        [
          ...Object.keys({ ...metadata.annotations, ...metadata.labels }).filter((key) => TEMPORARY.test(key)),
          ...(spec.unschedulable ? ['cordon'] : []),
          ...(metadata.name === 'evenkeel-cutover' ? ['held'] : []),
        ].map((mark) => `${kind} ${metadata.name}: ${mark}`),
      );
    },
    async clear() {
      await inside(['delete', 'deployments,statefulsets,daemonsets,hpa,pdb,services,quota', '--all', '--wait=false']);
      await inside(['delete', 'pods', '--all', '--force', '--grace-period=0']);
    },
    async remove() {
      await space.clear();
      await kubectl(['delete', 'namespace', name, '--wait=false']);
    },
  };
  return space;
}

const TEMPORARY = /^evenkeel\/(?!pool|colour|launch|proxy|[a-z-]+-seconds)|exclude-from-external|scale-down-disabled/;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
