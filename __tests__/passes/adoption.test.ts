import { Manifests } from '../../lib/constructs/kubernetes/manifests';
import { runPasses } from '../../lib/passes';
import { synthStack } from '../support/stack';

const YAML = `
apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web } }
    spec: { containers: [{ name: web, image: web, ports: [{ containerPort: 80 }] }] }
---
{ apiVersion: v1, kind: Secret, metadata: { name: db, namespace: shop } }
---
{ apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: { name: reader } }
`;

const synth = (adopt, props = {}) =>
  synthStack((stack) => new Manifests(stack, 'k8s', { paths: ['a.yaml'], adopt }), {
    files: { 'a.yaml': YAML },
    ...props,
  });

test('each object is imported only if the plan finds it', () => {
  const { import: imports, data, resource } = synth(true);
  expect(Object.fromEntries(imports.map(({ to, id }) => [to, id]))).toEqual({
    'kubernetes_manifest.deployment_web': 'apiVersion=apps/v1,kind=Deployment,namespace=default,name=web',
    'kubernetes_manifest.clusterrole_reader': 'apiVersion=rbac.authorization.k8s.io/v1,kind=ClusterRole,name=reader',
    'kubernetes_secret_v1.secret_shop_db': 'shop/db',
  });
  for (const { for_each } of imports) {
    const [, lookup] = /data\.kubernetes_resources\.(\w+)\.objects/.exec(for_each);
    expect(data.kubernetes_resources[lookup].field_selector).toMatch(/^metadata.name=(web|db|reader)$/);
  }
  expect(resource.kubernetes_manifest.deployment_web.depends_on).toContain(
    'terraform_data.hold_manifest_deployment_web_done',
  );
  expect(resource.terraform_data.adopt_kubernetes.depends_on).toHaveLength(2);
});

test('turning adoption off leaves the pod template as it is, and nothing of adoption', () => {
  const [on, off] = [synth(true), synth(false)];
  const template = ({ resource }) => resource.kubernetes_manifest.deployment_web.manifest.spec.template;
  expect(template(off)).toEqual(template(on));
  expect(JSON.stringify(off)).not.toMatch(/"import"|steps\/(hold|adopt)/);
});

test('with gates off, objects are imported and no step runs', () => {
  const { import: imports, resource } = synth(true, { rollout: { gate: false } });
  expect(imports).toHaveLength(3);
  expect(JSON.stringify(resource)).not.toContain('provisioner');
});

test.each([
  ['rolls', {}, {}, true],
  ['is recreated', { strategy: { type: 'Recreate' } }, {}, false],
  ['never surges', { strategy: { rolling_update: { max_surge: '0' } } }, {}, false],
  ['may be paused', { paused: '${var.paused}' }, {}, false],
  ['cannot run twice', {}, { 'evenkeel/can-run-twice': 'false' }, false],
  ['gets no hook', {}, { 'evenkeel/skip-defaults': 'drain' }, false],
  ['has no gate to retire them', {}, { 'evenkeel/gate': 'false' }, false],
])('the old pods of a Deployment that %s', (_name, more, annotations, held) => {
  const template = { spec: { container: { name: 'web', image: 'web', port: { container_port: 80 } } } };
  const web = {
    count: 2,
    metadata: { name: 'web-${count.index}', annotations },
    spec: { replicas: 2, template, ...more },
  };
  const { configuration }: any = runPasses({ resource: { kubernetes_deployment: { web } } }, { alreadyRunning: true });
  expect(configuration.resource.terraform_data?.hold_deployment_web?.count).toBe(held ? 2 : undefined);
});
