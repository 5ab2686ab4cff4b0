import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { RECOMMENDED_VERSION } from '../../lib/contracts/linode-software';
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

const lockIn = (project) =>
  JSON.parse(readFileSync(join(project, 'evenkeel.lock.json'), 'utf8')).clusters['cluster/demo'];
const stackIn = (project) => readFileSync(join(project, 'cdktf.out/stacks/cluster/cdk.tf.json'), 'utf8');

test('a new project starts on a supported version, with no warning', () => {
  const project = folderWith({ 'evenkeel.yaml': template });
  expect(evenkeel(project, 'pin')).toMatchObject({ status: 0 });
  expect(lockIn(project).version).toBe(RECOMMENDED_VERSION);
  expect(evenkeel(project, 'synth')).toEqual({ status: 0, output: expect.not.stringMatching(/warning|not pinned/i) });
});

test('a project that names no version keeps 1.34.3 with a warning, and pins and upgrades offline', () => {
  const project = folderWith({ 'evenkeel.yaml': template.replace(/ +(version: 1\.|tokensOn).*\n/g, '') });
  const said = evenkeel(project, 'synth').output.replace(/\s+/g, ' ');
  expect(said).toMatch(/1\.34\.3 no longer gets security fixes.*evenkeel upgrade --to 1\.35.*Set tokensOnControlPlane/);
  const unpinned = stackIn(project);
  expect(evenkeel(project, 'pin')).toMatchObject({ status: 0 });
  expect(evenkeel(project, 'synth').output).toContain('1.34.3');
  expect(stackIn(project)).toBe(unpinned);

  expect(evenkeel(project, 'upgrade', '--to', '1.35.1')).toMatchObject({ status: 0 });
  expect(lockIn(project)).toMatchObject({
    version: '1.35.1',
    addons: { calico: 'v3.31.7' },
    pools: { main: { active: 'green', green: { version: '1.35.1', image: 'linode/ubuntu24.04' } } },
  });
  const { downloads } = lockIn(project);
  expect(Object.keys(downloads)).toEqual(['1.34.3', '1.35.1']);
  expect(Object.keys(downloads['1.35.1'])).toEqual(['cni', 'containerd', 'kubeadm', 'kubectl', 'kubelet', 'runc']);
  expect(evenkeel(project, 'synth').output).not.toContain('security');
  for (const { url, sha256 } of Object.values<any>(downloads['1.35.1']))
    expect(stackIn(project)).toContain(`${url} ${sha256}`);
  expect(stackIn(project)).not.toContain('pkgs.k8s.io');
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
