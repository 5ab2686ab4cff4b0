import { Config, Workload } from 'cdktf-evenkeel';
import { mirrorOf, pod } from '../mirror/project';
import { useOwnEnvironment } from '../support/network';
import { synthStack } from '../support/stack';

useOwnEnvironment();

const s3 = { backend: { s3: { bucket: 'state', key: 'shop' } } };
const web = (stack) => new Workload(stack, 'web', { image: 'web' });
const checks = (fill, props = {}) => synthStack(fill, props).data?.external !== undefined;

test('a plan checks for Node if the stack has steps and its state is remote', () => {
  const noSteps = (stack) => new Config(stack, 'site', { values: { A: 'b' } });
  expect([checks(web, s3), checks(web), checks(noSteps, s3)]).toEqual([true, false, false]);
});

test('EVENKEEL_CHECK_NODE overrides that', () => {
  const given = (value, props) => ((process.env.EVENKEEL_CHECK_NODE = value), checks(web, props));
  expect([given('False', s3), given('true', {})]).toEqual([false, true]);
  expect(() => given('no', s3)).toThrow('must be true or false');
});

test("a child module's steps are checked for by the root's backend", async () => {
  const { json } = await mirrorOf({
    'main.tf': 'terraform {\n  cloud {}\n}\nmodule "app" {\n  source = "./app"\n}\n',
    'app/main.tf': pod(),
  });
  expect(Object.keys(json('app/cdk.tf.json').data.external)).toEqual(['evenkeel_needs_node_20_12_or_later']);
});
