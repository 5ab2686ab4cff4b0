import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, hclProject, mirrorOf, pod } from './project';

const BACKEND = 'zz_evenkeel_override.tf.json';

test('with nothing to convert, files are copied byte for byte, and state and caches are not', async () => {
  const kept = {
    'main.tf': '\ufeffvariable "a" {\r\n  default = "$${x}"\r\n}\r\n',
    'terraform.tfvars': 'a = 1',
    '.terraform.lock.hcl': '# locks',
    'files/run.sh': Buffer.from([0xff, 0x00]),
  };
  const project = hclProject({ ...kept, 'terraform.tfstate': '{}', '.terraform/a': '', '.git/HEAD': '' });
  chmodSync(join(project.source, 'files/run.sh'), 0o755);
  symlinkSync('..', join(project.source, 'files/loop'));
  const { files, folder, notes, json } = await project.synth();

  expect(Object.keys(files)).toEqual([...Object.keys(kept), 'cdk.tf.json', BACKEND].sort());
  for (const [name, content] of Object.entries(kept)) expect(files[name]).toBe(Buffer.from(content).toString('latin1'));
  expect(statSync(join(folder, 'files/run.sh')).mode & 0o777).toBe(0o755);
  expect(json(BACKEND).terraform.backend.local).toEqual({
    path: '../../../infra/terraform.tfstate',
    workspace_dir: '../../../infra/terraform.tfstate.d',
  });
  expect(notes).toEqual([]);
});

test('the original is left alone, and an output folder inside it is not mirrored', async () => {
  const project = hclProject({ 'main.tf': pod() });
  const before = filesIn(project.source);
  const first = await project.synth(join(project.source, 'build/stacks/main'));
  const second = await project.synth(first.folder);
  expect(second.files).toEqual(first.files);
  expect(filesIn(project.source)).toMatchObject(before);
  expect(JSON.stringify(first.files)).not.toContain(project.root);
  expect(first.said).toMatch(/warning .*applying this folder would undo the conversion/);
});

test('a local backend keeps its file, and a remote one is left to itself', async () => {
  const local = await mirrorOf({ 'main.tf': 'terraform {\n backend "local" { path = "../state/a.tfstate" }\n}' });
  expect(local.json(BACKEND).terraform.backend.local.path).toBe('../../../state/a.tfstate');
  for (const backend of ['backend "s3" { key = "a.tfstate" }', 'cloud {}']) {
    const remote = await mirrorOf({ 'a.tf': 'terraform {}', 'b.tf': `terraform {\n ${backend}\n}` });
    expect(Object.keys(remote.files)).toEqual(['a.tf', 'b.tf', 'cdk.tf.json']);
    expect(remote.read('b.tf')).toContain(backend);
  }
});

test('a selected workspace is reported', async () => {
  const { said } = await mirrorOf({ 'main.tf': '', '.terraform/environment': 'prod' });
  expect(said).toContain('terraform workspace select prod');
});

test('inputs outside the root are copied in, and what changes by itself is used in place', async () => {
  const { read, files, said } = await mirrorOf({
    'main.tf': `locals {
      a = file("../shared/a.txt")
      b = templatefile("\${path.module}/../shared/\${var.b}.tpl", {})
      c = "../shared"
      d = file("\${path.root}/../\${var.d}")
      # file("../secret.txt")
    }
    provider "kubernetes" { config_path = "../kubeconfig" }
    data "terraform_remote_state" "net" { config = { path = "../net/terraform.tfstate" } }`,
    '../shared/a.txt': 'a',
    '../shared/b.tpl': 'b',
    '../secret.txt': '',
    '../kubeconfig': '',
  });
  expect(read('main.tf').match(/"[^"]*(_parent|\.\.)[^"]*"/g)).toEqual([
    '"_parent/shared/a.txt"',
    '"${path.module}/_parent/shared/${var.b}.tpl"',
    '"../shared"',
    '"${path.root}/../../../${var.d}"',
    '"../secret.txt"',
    '"../../../kubeconfig"',
    '"../../../net/terraform.tfstate"',
  ]);
  expect(Object.keys(files).filter((name) => name.startsWith('_parent'))).toEqual([
    '_parent/shared/a.txt',
    '_parent/shared/b.tpl',
  ]);
  expect(said).toMatch(/warning \S*main.tf:4: If "..\/shared" is a path/);
});

test.each([
  ['file("../shared/my file.txt")', 'file("_parent/shared/my file.txt")', ['my file.txt']],
  ['file("${path.module}/../shared/é.txt")', 'file("${path.module}/_parent/shared/é.txt")', ['é.txt']],
  ['file("${ path.module }//../shared/é.txt")', 'file("${ path.module }//_parent/shared/é.txt")', ['é.txt']],
  ['file(abspath("../shared/é.txt"))', 'file(abspath("_parent/shared/é.txt"))', ['é.txt']],
  ['{ source_dir = "../shared/code" }', '{ source_dir = "_parent/shared/code" }', ['code/node_modules/a.js']],
  ['"sh ${path.module}/../shared/é.txt ../b"', '"sh ${path.module}/../../../shared/é.txt ../b"', []],
  ['"$${path.module}/../shared"', '"$${path.module}/../shared"', []],
])('%s becomes %s', async (written, moved, copies) => {
  const shared = ['my file.txt', 'é.txt', 'code/node_modules/a.js'].map((name) => [`../shared/${name}`, '']);
  const { read, files } = await mirrorOf({
    'main.tf': `locals { a = ${written} }`,
    'node_modules/tool.js': '',
    ...Object.fromEntries(shared),
  });
  expect(read('main.tf')).toBe(`locals { a = ${moved} }`);
  expect(Object.keys(files).filter((name) => name.includes('/'))).toEqual(
    copies.map((name) => `_parent/shared/${name}`),
  );
});

test('an argument is known by its name in JSON too', async () => {
  const provider = { kubernetes: { config_path: '../kubeconfig' } };
  const { json } = await mirrorOf({ 'main.tf.json': JSON.stringify({ provider }) });
  expect(json('main.tf.json').provider.kubernetes.config_path).toBe('../../../kubeconfig');
});

test("a source outside the root is reported, unless it is a module's", async () => {
  const { said } = await mirrorOf({
    'main.tf': 'resource "aws_s3_object" "a" { source = "../app.zip" }\nmodule "b" { source = "../b" }',
    '../app.zip': '',
    '../b/main.tf': '',
  });
  expect(said.match(/If "[^"]*"/g)).toEqual(['If "../app.zip"']);
});

describe('child modules', () => {
  test('one outside the root is converted once, and gets each caller’s connection', async () => {
    const { json, read, workloads } = await mirrorOf({
      'main.tf': `
        provider "kubernetes" { config_context = "west" }
        provider "kubernetes" {
          alias          = "east"
          config_context = "east"
        }
        module "a" { source = "../modules/outer" }
        module "b" {
          source    = "../modules/outer"
          providers = { kubernetes = kubernetes.east }
        }`,
      '../modules/outer/main.tf': 'module "inner" { source = "../inner" }',
      '../modules/inner/main.tf': `${pod()}\nlocals { a = file("\${path.module}/../a.txt") }`,
      '../modules/a.txt': 'a',
    });
    const source = './_parent/modules/outer';
    expect(json().module).toEqual({
      a: { source, evenkeel_connection_kubernetes: { config_context: 'west' } },
      b: {
        source,
        providers: { kubernetes: 'kubernetes.east' },
        evenkeel_connection_kubernetes: { config_context: 'east' },
      },
    });
    expect(json('_parent/modules/outer/cdk.tf.json').module.inner).toEqual({
      source: '../inner',
      evenkeel_connection_kubernetes: '${var.evenkeel_connection_kubernetes}',
    });
    expect(json('_parent/modules/inner/cdk.tf.json').variable.evenkeel_connection_kubernetes.sensitive).toBe(true);
    expect(read('_parent/modules/a.txt')).toBe('a');
    expect(read('steps/gate.cjs')).not.toBe('');
    expect(workloads).toMatchObject([{ address: 'module.a.module.inner.kubernetes_deployment_v1.web' }]);
  });

  test('a remote one passes through and is reported, without its source', async () => {
    const text = '\nmodule "a" { source = "git::https://user:hunter2@example.com/a.git" }';
    const { read, said } = await mirrorOf({ 'main.tf': text });
    expect(read('main.tf')).toBe(text);
    expect(said).toMatch(/warning \S*main.tf:2: Module a is not local/);
    expect(said).not.toContain('hunter2');
  });
});
