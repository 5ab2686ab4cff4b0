import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorsOf, folderWith, shop, synthFile } from '../application/project';

const ROOT = join(__dirname, '..', '..');
const template = readFileSync(join(ROOT, 'lib/cli/templates/linode/evenkeel.yaml'), 'utf8');

function evenkeel(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [join(ROOT, 'bin/evenkeel.js'), ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, output: stdout + stderr };
}

test("the template's worker count is a Terraform variable", () => {
  const { variable, locals } = synthFile(template);
  expect(variable.nodes.default).toBe(3);
  expect(locals.demo_pool_main_blue_count).toBe('${var.nodes}');
});

test('a wrong prop is reported with its line', () => {
  const errors = errorsOf(
    shop('    linodeClusters:\n      demo:\n        network:\n          podCidr: 192.168.0.0/16'),
  );
  expect(errors).toEqual([expect.stringMatching(/^evenkeel.yaml:7\b.*overlaps/)]);
});

test('pin and upgrade to a patch version work offline', () => {
  const project = folderWith({ 'evenkeel.yaml': template });
  expect(evenkeel(project, 'pin')).toMatchObject({ status: 0 });
  expect(evenkeel(project, 'upgrade', '--to', '1.35.1')).toMatchObject({ status: 0 });
  expect(JSON.parse(readFileSync(join(project, 'evenkeel.lock.json'), 'utf8')).clusters['cluster/demo']).toMatchObject({
    version: '1.35.1',
    addons: { calico: 'v3.31.7' },
    pools: { main: { active: 'green', green: { version: '1.35.1', image: 'linode/ubuntu24.04' } } },
  });
});

test('the commands say when there is no cluster, or more than one', () => {
  expect(evenkeel(folderWith(), 'linode', 'join')).toEqual({
    status: 1,
    output: expect.stringContaining('holds no LinodeCluster'),
  });
  const stack = JSON.stringify({ resource: { linode_instance: { a_control_plane: {}, b_control_plane: {} } } });
  expect(evenkeel(folderWith({ 'cdktf.out/stacks/main/cdk.tf.json': stack }), 'linode', 'join')).toEqual({
    status: 1,
    output: 'Error: Choose a cluster with --cluster: main/a, main/b.\n',
  });
});
