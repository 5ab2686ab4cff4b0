import { kubectl } from '../../lab/control-plane';
import { deployment, object, service, setUp } from './objects';

const site = (name, COLOUR, more = {}) => object('v1', 'ConfigMap', name, { data: { COLOUR }, ...more });
const reading = (name) => deployment({ envFrom: [{ configMapRef: { name } }] });

test('a new autoscaler keeps the replica count, and without the step it falls to 1', async () => {
  const { deploy, get, tf } = await setUp('autoscaler');
  const scaler = (name) =>
    object('autoscaling/v2', 'HorizontalPodAutoscaler', name, {
      spec: { scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name }, minReplicas: 1, maxReplicas: 10 },
    });
  const control = deployment({ name: 'control', replicas: 6 });
  Object.assign(control.metadata, { annotations: { 'evenkeel/gate': 'false' } });
  const typed = { image: 'lab.test/web:1', resources: { requests: { cpu: '10m' } } };
  await deploy([deployment({ replicas: 6 }), control], { workloads: { typed: { ...typed, replicas: 6 } } });
  await deploy([deployment({ replicas: 6 }), scaler('web'), control, scaler('control')], {
    workloads: { typed: { ...typed, autoscale: { maxReplicas: 10 } } },
  });
  const { items } = await get('deployments');
  expect(items.map(({ metadata, spec }) => `${metadata.name} ${spec.replicas}`)).toEqual([
    'control 1',
    'typed 6',
    'web 6',
  ]);
  expect(await tf.changes()).toEqual([]);
});

test('renamed config stays through a failed rollout and its retry, and goes after one that passes', async () => {
  const { deploy, synth, get, tf } = await setUp('renamed-config');
  const names = async () =>
    (await get('configmaps')).items.map(({ metadata }) => metadata.name).filter((name) => /^site/.test(name));
  await deploy([site('site-aaa', 'red'), reading('site-aaa')]);

  // No pod can be ready here, so a gate that is not skipped fails.
  await synth([site('site-bbb', 'blue'), reading('site-bbb')], { rollout: { gateTimeoutSeconds: 1 } });
  for (const attempt of ['first', 'retry']) {
    const { code } = await tf.tryApply([], { EVENKEEL_SKIP_GATES: '' });
    expect([attempt, code, await names()]).toEqual([attempt, 1, ['site-aaa', 'site-bbb']]);
  }
  await tf.apply();
  expect(await names()).toEqual(['site-bbb']);
});

test('what is safe to replace is replaced, and what holds data or traffic is refused', async () => {
  const { deploy, review, get } = await setUp('immutable');
  const binding = (name) =>
    object('rbac.authorization.k8s.io/v1', 'RoleBinding', 'reader', {
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name },
    });
  const claim = (mode) =>
    object('v1', 'PersistentVolumeClaim', 'data', {
      spec: { accessModes: [mode], resources: { requests: { storage: '1Gi' } } },
    });
  const rest = (colour, role) => [site('site', colour, { immutable: true }), reading('site'), binding(role)];
  await deploy([...rest('red', 'view'), claim('ReadWriteOnce'), service()]);
  const { restarts } = await deploy([...rest('blue', 'edit'), claim('ReadWriteOnce'), service()]);
  expect(restarts).toEqual(['Deployment/immutable/web']);
  expect([(await get('configmap', 'site')).data.COLOUR, (await get('rolebinding', 'reader')).roleRef.name]).toEqual([
    'blue',
    'edit',
  ]);

  const { text, blocked } = await review([
    ...rest('blue', 'edit'),
    claim('ReadWriteMany'),
    service({ clusterIP: 'None' }),
  ]);
  expect(blocked).toBe(true);
  expect(text).toMatch(/downtime: .*spec.accessModes of PersistentVolumeClaim data.*copy the data/);
  expect(text).toMatch(/downtime: .*spec.clusterIP of Service web/);
});

test('a hotfix is shown and the next release goes through, and a certificate that a controller filled stays', async () => {
  const { deploy, review, get, kubectl: inSpace, tf } = await setUp('hotfix');
  const webhook = (timeoutSeconds) =>
    object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'hotfix', {
      webhooks: [
        {
          name: 'check.lab.test',
          admissionReviewVersions: ['v1'],
          sideEffects: 'None',
          timeoutSeconds,
          clientConfig: { caBundle: 'Cg==', service: { name: 'check', namespace: 'default' } },
          rules: [
            { apiGroups: ['none.lab.test'], apiVersions: ['v1'], operations: ['CREATE'], resources: ['nothings'] },
          ],
        },
      ],
    });
  const web = (tag) => deployment({ image: `lab.test/web:${tag}`, env: [{ name: 'A', value: 'a' }] });
  const stack = (tag) => ({ workloads: { typed: { image: `lab.test/web:${tag}` } } });
  await deploy([web(1), webhook(5)], stack(1));
  await inSpace('set', 'image', 'deployment/web', 'deployment/typed', '*=lab.test/web:2');
  const patch = [{ op: 'replace', path: '/webhooks/0/clientConfig/caBundle', value: 'aW5qZWN0ZWQ=' }];
  await kubectl([
    'patch',
    'validatingwebhookconfiguration/hotfix',
    '--field-manager=injector',
    '--type=json',
    '-p',
    JSON.stringify(patch),
  ]);

  const { warnings } = await deploy([web(3), webhook(6)], stack(3));
  expect(warnings.map(({ message }) => message).sort()).toEqual(
    ['typed', 'web'].map((name) =>
      expect.stringContaining(`Deployment ${name} was changed outside Terraform (image lab.test/web:2)`),
    ),
  );
  expect((await get('deployment', 'web')).spec.template.spec.containers[0].image).toBe('lab.test/web:3');
  expect((await get('validatingwebhookconfiguration', 'hotfix')).webhooks[0]).toMatchObject({
    timeoutSeconds: 6,
    clientConfig: { caBundle: 'aW5qZWN0ZWQ=' },
  });
  expect(await tf.changes()).toEqual([]);

  await inSpace('set', 'env', 'deployment/web', 'DEBUG=1');
  expect((await review([web(1), webhook(6)], stack(3))).text).toMatch(
    /downtime: .*variable DEBUG, added outside Terraform/,
  );
  await inSpace('set', 'env', 'deployment/web', 'DEBUG-');
  await deploy([web(1), webhook(6)], stack(3));
});

test("a Service's type changes in one apply, and it keeps its node port", async () => {
  const { deploy, get, tf } = await setUp('service-type');
  const nodePort = async () => (await get('service', 'web')).spec.ports[0].nodePort;
  await deploy([service()]);
  await deploy([service({ type: 'NodePort' })]);
  const chosen = await nodePort();
  await deploy([service({ type: 'LoadBalancer', externalTrafficPolicy: 'Local' })]);
  expect([chosen > 0, await nodePort(), await tf.changes()]).toEqual([true, chosen, []]);
});

test('constructs wait for a namespace in the manifests, and a new id that leaves the objects alone moves their state', async () => {
  const { deploy, get, tf } = await setUp('fresh', { create: false });
  const objects = [object('v1', 'Namespace', 'fresh')];
  const web = { image: 'lab.test/web:1', port: 80, envFrom: ['site'] };
  const values = { A: 'b' };
  await deploy(objects, { configs: { site: { values } }, workloads: { web } });
  const uids = async () =>
    (await get('deployment/web', 'service/web', 'configmap/site')).items.map(({ metadata }) => metadata.uid);
  const before = await uids();

  const moved = await deploy(objects, {
    configs: { settings: { values, name: 'site' } },
    workloads: { front: { ...web, name: 'web' } },
  });
  expect([moved.restarts, await uids(), await tf.changes()]).toEqual([[], before, []]);
});
