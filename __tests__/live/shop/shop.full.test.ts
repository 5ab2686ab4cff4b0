// The life of the shop example, in staging and production, with requests going through Traefik to both.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { KUBECONFIG, kubectl, kubectlJson } from '../../lab/control-plane';
import { ROOT } from '../../lab/example';
import { fetchBytes, underLoad } from '../../lab/load';
import { addressOf } from '../../lab/network';
import { report, scratch, start, until, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { EVENKEEL } from '../../lab/terraform';
import { shopCluster } from './cluster';

const ENVIRONMENTS = ['shop-staging', 'shop-production'];
const root = scratch('shop');
const env = { ...withoutChecksums(), KUBE_CONFIG_PATH: KUBECONFIG, TF_VAR_db_password: 'hunter2222' };
let urls = [];

const evenkeel = (...args) => start(['node', EVENKEEL, ...args], { cwd: root, env }).done;
const catalogues = () => Promise.all(urls.map(async (url) => JSON.parse(String(await fetchBytes(url)))[0]));

async function deploy(...args) {
  const { code, output } = await evenkeel('deploy', '-y', ...args);
  if (code !== 0) throw new Error(output);
  return output;
}

function edit(file, from, to) {
  const text = readFileSync(join(root, file), 'utf8');
  expect(text).toContain(from);
  write(join(root, file), text.replace(from, to));
}

/** Runs a change under load in both environments, until the old pods are gone. Gives its result and the failures. */
async function measured(label, change) {
  const settle = async () => {
    const result = await change();
    const stopping = async () =>
      (await kubectlJson(['get', 'pods', '-A'])).items.some(({ metadata }) => metadata.deletionTimestamp);
    await until('the old pods to stop', async () => !(await stopping()));
    return result;
  };
  const staging = await underLoad(urls[0], () => underLoad(urls[1], settle));
  const loads = [staging, staging.result];
  report(
    `${label}: ${loads.map(({ ok, failed, errors }) => `${failed} of ${ok + failed} failed ${errors.slice(0, 1)}`).join('; ')}`,
  );
  return { result: staging.result.result, failed: loads.map(({ failed }) => failed) };
}

beforeAll(async () => {
  cpSync(join(ROOT, 'stacks/shop'), root, { recursive: true });
  await shopCluster();
});

test('the first deploy ends with a shop that serves', async () => {
  await deploy();
  const nodePort = async (space) =>
    (await kubectlJson(['-n', space, 'get', 'service', 'traefik'])).spec.ports[0].nodePort;
  urls = await Promise.all(ENVIRONMENTS.map(async (space) => `http://${addressOf(11)}:${await nodePort(space)}/`));
  await until('Traefik to read its Ingress', catalogues, 5);
  expect(await catalogues()).toEqual([{ name: 'kettle' }, { name: 'kettle' }]);
  expect((await kubectlJson(['get', 'cronjobs', '-A', '--field-selector=metadata.name=report'])).items).toHaveLength(1);
});

test.each([
  ['2', 'price', 'name'],
  ['3', 'stock', 'name, price'],
])('release %s adds the column %s before its pods need it', async (tag, column, fields) => {
  write(
    join(root, `migrations/00${tag}.sql`),
    `SELECT pg_sleep(5);\nALTER TABLE products ADD ${column} int DEFAULT ${tag};\n`,
  );
  edit(
    'evenkeel.yaml',
    /FIELDS: [^}]*/.exec(readFileSync(join(root, 'evenkeel.yaml'), 'utf8'))[0],
    `FIELDS: '${fields}, ${column}' `,
  );
  const { failed } = await measured(`release ${tag}`, () => deploy('--var', `tag=${tag}`));
  expect(failed).toEqual([0, 0]);
  expect((await catalogues()).map((product) => product[column])).toEqual([Number(tag), Number(tag)]);
});

test('a failed migration holds the release, and shows its log', async () => {
  write(join(root, 'migrations/004.sql'), 'ALTER TABLE products ADD price int;\n');
  const attempt = (stack) => evenkeel('deploy', '-y', '--var', 'tag=4', '--stack', stack);
  const { result, failed } = await measured('a failed migration', async () => [
    await attempt(ENVIRONMENTS[0]),
    await attempt(ENVIRONMENTS[1]),
  ]);
  for (const { code, output } of result)
    expect([code, output]).toEqual([1, expect.stringContaining('column "price" of relation')]);
  expect(failed).toEqual([0, 0]);
  expect(await kubectl(['get', 'deployments', '-A', '-o', 'wide'])).not.toContain('shop:4');
  write(join(root, 'migrations/004.sql'), 'SELECT 1;\n');
});

test('a new autoscaler keeps the pods', async () => {
  edit('evenkeel.yaml', 'replicas: 3', 'autoscale: { minReplicas: 1, maxReplicas: 6 }');
  edit('evenkeel.yaml', '    workloads: { api: { replicas: 2 } }\n', '');
  const { failed } = await measured('a new autoscaler', () => deploy('--var', 'tag=3'));
  const count = async (space) => (await kubectlJson(['-n', space, 'get', 'deployment', 'api'])).spec.replicas;
  expect([failed, await Promise.all(ENVIRONMENTS.map(count))]).toEqual([
    [0, 0],
    [2, 3],
  ]);
});

test('the API gets a new name, and the Ingress follows it, in one deploy', async () => {
  edit('evenkeel.yaml', '      api:\n', '      storefront:\n        renamedFrom: api\n');
  edit('k8s/ingress.yaml', 'name: api', 'name: storefront');
  const { failed } = await measured('a rename', () => deploy('--var', 'tag=3'));
  expect(failed).toEqual([0, 0]);
  expect(await kubectl(['get', 'deployments,services', '-A', '-o', 'name'])).not.toMatch(/\/api$/m);
});

test('a hotfix is shown, and the next release goes through', async () => {
  const { result, failed } = await measured('a hotfix', async () => {
    for (const space of ENVIRONMENTS)
      await kubectl(['-n', space, 'set', 'image', 'deployment/storefront', '*=example/shop:hotfix']);
    for (const space of ENVIRONMENTS) await kubectl(['-n', space, 'rollout', 'status', 'deployment/storefront']);
    return deploy('--var', 'tag=4');
  });
  expect(result).toContain('Deployment storefront was changed outside Terraform (image example/shop:hotfix)');
  expect(failed).toEqual([0, 0]);
});

test('control: a release that does not wait for its migration fails requests', async () => {
  write(join(root, 'migrations/005.sql'), 'SELECT pg_sleep(20);\nALTER TABLE products ADD colour text;\n');
  edit('evenkeel.yaml', "price, stock'", "colour'");
  edit('evenkeel.yaml', 'password]\n        after: [migrate]', 'password]');
  const { failed } = await measured('no `after` (control)', () => deploy('--var', 'tag=4', '--stack', ENVIRONMENTS[0]));
  expect(failed[0]).toBeGreaterThan(0);
});

test('destroy leaves nothing', async () => {
  expect(await evenkeel('destroy', '-y')).toMatchObject({ code: 0 });
  expect(await kubectl(['get', 'namespaces', '-o', 'name'])).not.toContain('shop');
});
