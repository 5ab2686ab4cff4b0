import { join } from 'node:path';
import { Manifests, Workload } from 'cdktf-evenkeel';
import { until, write } from '../../lab/process';
import { webServer } from '../../lab/web-server';
import { applyUnderLoad } from '../../lab/measure';
import { handWritten, served, setUp } from './scenarios';

async function restartByHand({ kubectl }) {
  await kubectl(['rollout', 'restart', 'deployment/web']);
  await kubectl(['rollout', 'status', 'deployment/web']);
}

const scaledTo = (space, replicas) =>
  until('the autoscaler', async () => (await space.get('deployment', 'web')).status.availableReplicas === replicas);

test('the plan is empty with no change, after the autoscaler scales, and after a manual restart', async () => {
  const lab = await setUp('drift');
  const scaled = { autoscale: { minReplicas: 2, maxReplicas: 4 }, resources: { requests: { cpu: '10m' } } };
  await lab.ours((stack) => new Workload(stack, 'web', served(scaled)));
  await lab.tf.apply();
  await scaledTo(lab.space, 2);
  expect(await lab.tf.changes()).toEqual([]);
  await restartByHand(lab.space);
  expect(await lab.tf.changes()).toEqual([]);
});

test('control: in a plain stack, a manual restart and a scale each leave a diff', async () => {
  const lab = await setUp('drift');
  await lab.usual(handWritten());
  await lab.tf.apply();
  await lab.space.kubectl(['scale', 'deployment/web', '--replicas=2']);
  expect(await lab.tf.changes()).toEqual(['update kubernetes_deployment_v1.deployment']);
  await lab.space.kubectl(['scale', 'deployment/web', '--replicas=1']);
  await restartByHand(lab.space);
  expect(await lab.tf.changes()).toEqual(['update kubernetes_deployment_v1.deployment']);
});

test('YAML rolls on an edit with no failed request, on an image with no sleep, and leaves no diff', async () => {
  const lab = await setUp('yaml');
  const deploy = (greeting, more = '') => {
    write(
      join(lab.tf.root, 'web.yaml'),
      `
apiVersion: v1
kind: ConfigMap
metadata: { name: site }
data: { GREETING: ${greeting} }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: 1
  minReadySeconds: 0
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec:
      containers:
        - name: web
          image: lab.test/sleepless:1
          command: ${JSON.stringify(webServer())}
          envFrom: [{ configMapRef: { name: site } }]
          env: [{ name: EMPTY, value: "" }]
          resources: { requests: { cpu: 0.01 }, limits: { memory: 1024Mi } }
          ${more}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: { name: web }
spec: { minReplicas: 2, maxReplicas: 3, scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: web } }
---
apiVersion: v1
kind: Service
metadata: { name: web }
spec: { type: NodePort, selector: { app: web }, ports: [{ port: 80, targetPort: 8080 }] }
`,
    );
    return lab.ours((stack) => new Manifests(stack, 'k8s', { paths: ['web.yaml'] }));
  };
  await deploy('hello');
  await lab.tf.apply();
  await scaledTo(lab.space, 2);
  await restartByHand(lab.space);
  expect(await lab.tf.changes()).toEqual([]);

  await deploy('bonjour', 'livenessProbe: { httpGet: { port: 8080 }, initialDelaySeconds: 60 }');
  expect(await applyUnderLoad('ConfigMap edit in YAML', lab)).toMatchObject({ errors: [], last: 'bonjour' });
  expect((await lab.space.get('deployment', 'web')).spec.replicas).toBe(2);
  expect(await lab.tf.changes()).toEqual([]);

  await lab.space.kubectl(['delete', 'deployment', 'web']);
  expect(await lab.tf.changes()).toContain(
    `delete,create terraform_data.gate_manifest_deployment_${lab.space.name}_web`,
  );
});

test('a plain stack that becomes a RolloutStack loses no request as its pods gain their hook', async () => {
  const lab = await setUp('running');
  await lab.usual(handWritten());
  await lab.tf.apply();
  await lab.ours(handWritten(), { alreadyRunning: true });
  expect((await applyUnderLoad('a plain stack becomes a RolloutStack', lab)).errors).toEqual([]);
  expect(await lab.tf.changes()).toEqual([]);
});

test('with its gate skipped, that first rollout holds no pod that nothing would let go', async () => {
  const lab = await setUp('skipped');
  await lab.usual(handWritten());
  await lab.tf.apply();
  const [old] = await lab.space.pods();
  await lab.ours(handWritten(), { alreadyRunning: true });
  await lab.tf.apply([], { EVENKEEL_SKIP_GATES: 'web' });
  await lab.space.kubectl(['rollout', 'status', 'deployment/web', '--timeout=90s']);
  expect(await lab.space.pods()).toEqual([expect.not.stringMatching(old)]);
});
