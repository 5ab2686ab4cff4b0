import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { documents } from '../../lab/app';
import { run, scratch, start, write } from '../../lab/process';
import { EVENKEEL } from '../../lab/terraform';
import { deployment } from './objects';

const cwd = scratch('kustomize');
write(join(cwd, 'base/web.yaml'), documents(deployment({ envFrom: [{ configMapRef: { name: 'site' } }] })));
write(
  join(cwd, 'base/kustomization.yaml'),
  'resources: [web.yaml]\nconfigMapGenerator: [{ name: site, literals: [A=b] }]\n',
);
write(join(cwd, 'prod/kustomization.yaml'), 'resources: [../base]\nimages: [{ name: lab.test/web, newTag: "2" }]\n');

const synth = (path, input = '') => start(['node', EVENKEEL, 'synth', path], { cwd, input }).done;
const output = () => JSON.parse(readFileSync(join(cwd, 'cdktf.out/stacks/main/cdk.tf.json'), 'utf8')).resource;
const withoutPlaces = (resources) => JSON.stringify(resources, (key, value) => (key === '//' ? undefined : value));

test('a kustomize folder is built, and gives the same as its output on a pipe', async () => {
  expect(await synth('prod')).toMatchObject({ code: 0 });
  const built = output();
  expect(Object.keys(built.kubernetes_manifest)).toEqual([
    expect.stringMatching(/^configmap_site-\w{10}$/),
    'deployment_web',
  ]);
  expect(built.kubernetes_manifest.deployment_web.manifest.spec.template.spec.containers[0].image).toBe(
    'lab.test/web:2',
  );

  expect(await synth('-', await run(['kubectl', 'kustomize', 'prod'], { cwd }))).toMatchObject({ code: 0 });
  expect(withoutPlaces(output())).toBe(withoutPlaces(built));
});

test.each([
  ['.', '', 'base: is a kustomize folder inside a folder of YAML'],
  ['-', '', 'standard input: holds no Kubernetes object'],
  ['-', 'kind: Pod\n', 'standard input:1: is not a Kubernetes object'],
])('synth %s with the input %j is refused', async (path, input, message) => {
  expect(await synth(path, input)).toMatchObject({ code: 1, output: expect.stringContaining(message) });
});
