import { join } from 'node:path';
import { App, Testing } from 'cdktf';
import { Config, loadApplication, RolloutStack, Secret, Workload } from 'cdktf-evenkeel';
import { folderWith, shop, synthFile } from './project';

const FILE = shop(`
    workloads:
      web:
        image: example/web:1.4
        port: 8080
        envFrom: [db]
        mounts: { /etc/site: web }
    configs:
      web:
        values:
          GREETING: |
            hello
            there
    secrets:
      db: { variables: [DB_PASSWORD] }`);

const withoutPaths = (resources) =>
  JSON.parse(JSON.stringify(resources, (key, value) => (key === '//' ? undefined : value)));

test('a file gives the same resources, at the same addresses, as the constructs do', () => {
  const stack = new RolloutStack(Testing.app(), 'shop');
  const site = new Config(stack, 'site', { values: { GREETING: 'hello\nthere\n' } });
  const db = new Secret(stack, 'db', { variables: ['DB_PASSWORD'] });
  new Workload(stack, 'web', { image: 'example/web:1.4', port: 8080, envFrom: [db], mounts: { '/etc/site': site } });

  const { resource } = synthFile(
    FILE.replace('site: web', 'site: site').replace('configs:\n      web', 'configs:\n      site'),
  );
  expect(withoutPaths(resource)).toEqual(withoutPaths(JSON.parse(Testing.synth(stack, true)).resource));
});

test('a config and a workload may share a name', () => {
  const { resource } = synthFile(FILE);
  expect(Object.keys(resource.kubernetes_config_map_v1)).toEqual(['web']);
  expect(Object.keys(resource.kubernetes_deployment_v1)).toEqual(['web']);
});

test.each([
  ['CRLF', FILE.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\ufeff${FILE}`],
  ['empty documents and comments', `# shop\n---\n---\n${FILE}---\n# end\n`],
  ['no final newline', FILE.trimEnd()],
  ['empty sections', `${FILE}    manifests:\n    variables:\n`],
  ['anchors', `x-web: &web { image: 'example/web:1.4' }\n${FILE.replace('image: example/web:1.4', '<<: *web')}`],
])('%s changes nothing', (_, text) => {
  expect(synthFile(text).output).toBe(synthFile(FILE).output);
});

test("paths start from the file's folder, and so does local state", () => {
  const { resource, terraform } = synthFile(
    shop(`
    configs:
      site: { files: [site/index.html] }
    manifests:
      - k8s/
      - { paths: [more.yaml], namespace: other }`),
    {
      'site/index.html': 'hello',
      'k8s/a.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: a }',
      'more.yaml': 'apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: b }',
    },
  );
  expect(resource.kubernetes_config_map_v1.site.data).toEqual({ 'index.html': 'hello' });
  expect(Object.keys(resource.kubernetes_manifest)).toEqual(['serviceaccount_a', 'serviceaccount_other_b']);
  expect(terraform.backend.local.path).toBe('../../../terraform.shop.tfstate');
});

test("a stack takes RolloutStack's props, and comes after those that it names", () => {
  const { terraform, provider, resource, manifest } = synthFile(
    `${shop(`
    after: [zone]
    namespace: shop
    backend: { s3: { bucket: states, key: shop } }
    kubernetes: { configContext: east }
    rollout: { gate: false }
    workloads: { web: { image: web } }`)}  zone: {}\n`,
  );
  expect(terraform.backend).toEqual({ s3: { bucket: 'states', key: 'shop' } });
  expect(provider.kubernetes).toEqual([{ config_context: 'east' }]);
  expect(resource.kubernetes_deployment_v1.web.metadata.namespace).toBe('shop');
  expect(resource.terraform_data).toBeUndefined();
  expect(manifest.stacks.shop.dependencies).toEqual(['zone']);
});

test('variables are declared and used, and all other text stays text', () => {
  const { variable, resource } = synthFile(
    shop(`
    variables:
      imageTag: { default: '1.10' }
      copies: { default: 2 }
      TOKEN: { sensitive: true }
    secrets:
      api: { variables: [TOKEN] }
    workloads:
      web:
        image: web:\${var.imageTag}
        replicas: \${var.copies}
        args: ['\${HOME}', '$\${var.imageTag}', '$$']`),
  );
  expect(variable).toEqual({
    imageTag: { type: 'string', default: '1.10' },
    copies: { type: 'number', default: 2 },
    TOKEN: { type: 'string', sensitive: true },
  });
  const { replicas, template } = resource.kubernetes_deployment_v1.web.spec;
  expect(replicas).toBe('${var.copies}');
  expect(template.spec.container[0]).toMatchObject({
    image: 'web:${var.imageTag}',
    args: ['$${HOME}', '$${var.imageTag}', '$$'],
  });
});

test('in a stack with no variables, what looks like one is text', () => {
  const { resource } = synthFile(shop("    configs: { tf: { values: { a: '${var.x}' } } }"));
  expect(resource.kubernetes_config_map_v1.tf.data).toEqual({ a: '$${var.x}' });
});

test("the passes' notes have the line of their workload", () => {
  expect(synthFile(FILE).notes).toEqual([expect.stringMatching(/^evenkeel\.yaml:5: Deployment web gets /)]);
});

test('one app takes several files, but not one stack twice', () => {
  const root = folderWith({ 'a/evenkeel.yaml': FILE, 'b/evenkeel.yaml': FILE.replace('shop', 'blog') });
  const app = new App({ outdir: join(root, 'out') });
  const names = ['a', 'b']
    .flatMap((folder) => loadApplication(app, join(root, folder, 'evenkeel.yaml')))
    .map(({ node }) => node.id);
  expect(names).toEqual(['shop', 'blog']);
  expect(() => loadApplication(app, join(root, 'a', 'evenkeel.yaml'))).toThrow(
    'evenkeel.yaml:3: the app has a stack "shop" already',
  );
});
