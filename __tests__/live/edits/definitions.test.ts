import { join } from 'node:path';
import { documents } from '../../lab/app';
import { kubectl } from '../../lab/control-plane';
import { run, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL, terraform } from '../../lab/terraform';
import { definition, deployment, object, service, setUp } from './objects';

const custom = (kind, version, size = 1) => object(`lab.test/${version}`, kind, 'one', { spec: { size } });

test('a definition and its object enter in one apply, show drift, and are never removed in silence', async () => {
  const { deploy, review, get, kubectl: inSpace, tf } = await setUp('kettles');
  const both = [definition('Kettle'), custom('Kettle', 'v1')];
  await deploy(both);
  expect(await tf.changes()).toEqual([]);

  await inSpace('patch', 'kettle/one', '--type=merge', '-p', '{"spec":{"size":9}}');
  expect((await deploy(both)).text).toContain('Kettle one was changed outside Terraform');
  expect((await get('kettle', 'one')).spec.size).toBe(1);

  expect((await review([service()])).text).toMatch(
    /downtime: CustomResourceDefinition kettles.lab.test is deleted, and every object/,
  );
  await review(both);
  await tf.destroy();
  expect(await kubectl(['get', 'customresourcedefinitions'])).not.toContain('kettles');
});

test('a definition that is already as declared is taken over, though no event follows', async () => {
  const { deploy, get, kubectl: inSpace, tf } = await setUp('teapots');
  const input = documents(definition('Teapot'));
  await kubectl(['apply', '--server-side', '--field-manager=Terraform', '-f', '-'], { input });
  await kubectl(['wait', '--for=condition=Established', 'customresourcedefinition/teapots.lab.test']);
  // The store moves on, so the API server's cache of definitions falls behind it.
  await inSpace('create', 'configmap', 'later');
  const before = (await get('customresourcedefinition', 'teapots.lab.test')).metadata;
  await deploy([definition('Teapot')]);
  expect((await get('customresourcedefinition', 'teapots.lab.test')).metadata).toEqual(before);
  expect(await tf.changes()).toEqual([]);
});

test('a definition and an object that a failed apply tainted are kept by the way that review gives', async () => {
  const { deploy, review, get, tf } = await setUp('urns');
  const both = [definition('Urn'), custom('Urn', 'v1')];
  await deploy(both);
  const { uid } = (await get('urn', 'one')).metadata;
  const addresses = (await tf.run(['state', 'list'])).match(/^kubectl_manifest\..*urn.*$/gm);
  for (const address of addresses) await tf.run(['taint', address]);

  const { blocked, text } = await review(both);
  expect([blocked, text]).toEqual([true, expect.stringContaining('as failed (tainted), and every object of its kind')]);
  for (const [, address] of text.matchAll(/terraform untaint ([\w.-]+)/g)) await tf.run(['untaint', address]);
  await deploy(both);
  expect((await get('urn', 'one')).metadata.uid).toBe(uid);
});

test('a new apiVersion is refused, and the way that review gives keeps the object', async () => {
  const { deploy, review, get, tf } = await setUp('databases');
  await kubectl(['apply', '-f', '-'], { input: documents(definition('Database')) });
  await kubectl(['wait', '--for=condition=Established', 'customresourcedefinition/databases.lab.test']);
  await deploy([custom('Database', 'v1beta1')]);
  const { uid } = (await get('database', 'one')).metadata;

  const { blocked, text } = await review([custom('Database', 'v1')]);
  expect([blocked, text]).toEqual([true, expect.stringContaining('its apiVersion changed')]);
  await tf.run(['state', 'rm', /state rm ([\w.-]+)/.exec(text)[1]]);
  await deploy([custom('Database', 'v1')], { manifests: [{ paths: ['objects.yaml'], adopt: true }] });
  expect([(await get('database', 'one')).metadata.uid, await tf.changes()]).toEqual([uid, []]);
});

test("review says what a chart's upgrade restarts, and an object waits for the chart that defines it", async () => {
  const { deploy, get, tf } = await setUp('charted');
  const web: any = deployment({ replicas: 0 });
  const busy: any = deployment({ name: 'busy' });
  busy.spec.template.metadata.labels['helm.sh/chart'] = 'app-{{ .Chart.Version }}';
  const chart = (version) => ({
    'chart/Chart.yaml': `apiVersion: v2\nname: app\nversion: ${version}\n`,
    'chart/crds/teapot.yaml': documents(definition('Teapot')),
    'chart/templates/all.yaml': documents(web, busy),
  });
  const stack = {
    charts: { app: { chart: './chart', rollout: { gate: false }, atomic: false, release: { wait: false } } },
  };
  await deploy([custom('Teapot', 'v1')], stack, chart('1.0.0'));
  expect([(await get('teapot', 'one')).spec.size, await tf.changes()]).toEqual([1, []]);

  const { restarts, text } = await deploy([custom('Teapot', 'v1')], stack, chart('1.0.1'));
  expect(restarts).toEqual(['Deployment/charted/busy']);
  expect(text).toContain('Deployment busy restarts, because its labels helm.sh/chart changed');
  expect((await get('deployments')).items.map(({ metadata }) => metadata.generation)).toEqual([2, 1]);
});

test('two projections in one sources block leave no diff', async () => {
  const { root } = await setUp('projections');
  write(
    join(root, 'main.tf'),
    `resource "kubernetes_deployment_v1" "web" {
      wait_for_rollout = false
      metadata {
        name      = "web"
        namespace = "projections"
      }
      spec {
        selector { match_labels = { app = "web" } }
        template {
          metadata { labels = { app = "web" } }
          spec {
            container {
              name  = "main"
              image = "lab.test/web:1"
            }
            volume {
              name = "all"
              projected {
                sources {
                  config_map { name = "one" }
                  secret { name = "two" }
                }
              }
            }
          }
        }
      }
    }`,
  );
  const [plain, ours] = [root, join(root, 'cdktf.out/stacks/main')].map((folder) =>
    terraform(folder, { env: withoutChecksums() }),
  );
  await plain.init();
  await plain.apply();
  expect(await plain.changes()).toEqual(['update kubernetes_deployment_v1.web']);
  await run(['node', EVENKEEL, 'synth', '.'], { cwd: root });
  await ours.init();
  await ours.apply();
  expect(await ours.changes()).toEqual([]);
});
