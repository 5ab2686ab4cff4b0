import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { evenkeel, ROOT } from '../support/cli';
import { folderWith } from '../support/stack';

const CONFIG = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\n';
const POD = `${CONFIG}---
apiVersion: v1
kind: Pod
metadata: { name: web }
spec:
  containers:
    - { name: web, image: web, ports: [{ containerPort: 80, hostPort: 80 }], envFrom: [configMapRef: { name: web }, secretRef: { name: tls }] }
`;
const output = (folder, file = 'cdk.tf.json') => readFileSync(join(folder, 'cdktf.out/stacks/main', file), 'utf8');

test('--json reports each workload and note, and the output is the same wherever it is made', () => {
  const [here, there] = [0, 1].map(() => folderWith({ 'k8s/deep/web.YAML': POD, 'k8s/values.yaml': 'a: 1' }));
  const { stacks } = JSON.parse(evenkeel(here, 'synth', 'k8s', '--json').stdout);
  const workload = {
    kind: 'Deployment',
    name: 'web',
    convertedFrom: 'Pod',
    restartsOn: ['ConfigMap/web'],
    unresolved: ['Secret/tls'],
  };
  expect(stacks).toMatchObject([{ name: 'main', path: 'cdktf.out/stacks/main', workloads: [workload] }]);
  expect(stacks[0].notes.filter(({ level }) => level === 'warning').map(({ where }) => where)).toEqual([
    'k8s/values.yaml:1',
    'k8s/deep/web.YAML:5',
  ]);

  expect(evenkeel(there, 'synth', 'k8s').stdout).toContain('Deployment web (was a Pod); restarts on ConfigMap/web');
  expect(output(there)).toBe(output(here));
  expect(output(here)).toContain('"../../../terraform.main.tfstate"');
});

test('a failure keeps the old output, and a success removes only what synth wrote', () => {
  const kept = ['.terraform/providers/x', 'terraform.tfstate', 'my.auto.tfvars'];
  const folder = folderWith({
    'web.yaml': POD,
    ...Object.fromEntries(kept.map((file) => [`cdktf.out/stacks/main/${file}`, 'mine'])),
  });
  evenkeel(folder, 'synth', '.');
  const before = output(folder);
  expect(output(folder, 'steps/gate.cjs')).toContain('did not roll out');

  writeFileSync(join(folder, 'web.yaml'), 'kind: [');
  expect(evenkeel(folder, 'synth', '.')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Error: web.yaml:1: [^\n]+\n$/),
  });
  expect(output(folder)).toBe(before);

  writeFileSync(join(folder, 'web.yaml'), CONFIG);
  expect(evenkeel(folder, 'synth', '.').status).toBe(0);
  expect(existsSync(join(folder, 'cdktf.out/stacks/main/steps'))).toBe(false);
  expect(kept.map((file) => output(folder, file))).toEqual(['mine', 'mine', 'mine']);
});

test('a TypeScript app runs with no ts-node, and what it prints stays out of the report', () => {
  const from = (path) => JSON.stringify(join(ROOT, path));
  const folder = folderWith({
    'cdktf.json': JSON.stringify({ app: `node -r ${from('dist/register.js')} main.ts` }),
    'main.ts': `import { App } from ${from('node_modules/cdktf')};
      import { RolloutStack, Workload } from ${from('dist')};
      const app: App = new App();
      console.log('chatter');
      new Workload(new RolloutStack(app, 'main'), 'web', { image: 'web:1' });
      app.synth();`,
  });
  const { stacks } = JSON.parse(evenkeel(folder, 'synth', '--json').stdout);
  expect(stacks[0].workloads).toMatchObject([{ name: 'web' }]);
  expect(output(folder)).toContain('"../../../terraform.main.tfstate"');
});

test.each([
  [[], 'There is no evenkeel.yaml or cdktf.json here'],
  [['absent.yaml'], 'absent.yaml: does not exist'],
  [['.'], 'holds no Kubernetes object'],
])('synth %j in an empty folder fails', (args, message) => {
  expect(evenkeel(folderWith(), 'synth', ...args)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test('a folder whose Terraform files end in .TF is refused for that', () => {
  expect(evenkeel(folderWith({ 'main.TF': 'locals {}' }), 'synth', '.')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('rename main.TF: Terraform reads only endings in lower case.'),
  });
});

test.each(['notes.TF', '.#main.tf', 'old.tf/notes.txt'])('a folder of YAML is read as YAML with %s in it', (stray) => {
  const folder = folderWith({ 'web.yaml': CONFIG, [stray]: 'locals {}' });
  expect(evenkeel(folder, 'synth', '.').status).toBe(0);
  expect(Object.keys(JSON.parse(output(folder)).resource.kubernetes_manifest)).toHaveLength(1);
});
