import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { satisfies } from 'semver';
import { folderWith } from '../support/stack';

const ROOT = join(__dirname, '..', '..');
const evenkeel = (cwd, ...args) =>
  spawnSync(process.execPath, [join(ROOT, 'bin', 'evenkeel.js'), ...args], { cwd, encoding: 'utf8' });
const read = (...path) => readFileSync(join(...path), 'utf8');

function synthesized(...args) {
  const folder = folderWith();
  expect(evenkeel(folder, 'init', ...args).status).toBe(0);
  const { status, stdout, stderr } = evenkeel(folder, 'synth', '--json');
  expect({ status, stderr }).toMatchObject({ status: 0 });
  return { folder, stacks: JSON.parse(stdout).stacks };
}

test.each(readdirSync(join(ROOT, 'lib', 'cli', 'templates')).filter((name) => !name.endsWith('-typescript')))(
  'the %s project synthesizes at once',
  (template) => {
    const { folder, stacks } = synthesized(template);
    expect(JSON.parse(read(folder, stacks[0].path, 'cdk.tf.json')).resource).toBeDefined();
  },
);

test('the TypeScript project synthesizes before npm install, to the same workloads', () => {
  const { folder, stacks } = synthesized('--typescript');
  expect(stacks[0].workloads).toMatchObject([{ name: 'web', restartsOn: ['ConfigMap/site'] }]);
  const wanted = JSON.parse(read(folder, 'package.json')).dependencies['cdktf-evenkeel'];
  expect(satisfies(JSON.parse(read(ROOT, 'package.json')).version, wanted)).toBe(true);
});

test('nothing is written if a file is in the way', () => {
  const folder = folderWith({ 'index.html': 'mine' });
  expect(evenkeel(folder, 'init')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('because of index.html'),
  });
  expect(readdirSync(folder)).toEqual(['index.html']);
  expect(read(folder, 'index.html')).toBe('mine');
});

test('state is added to a .gitignore that is there', () => {
  const folder = folderWith({ 'shop/.gitignore': 'node_modules/\r\n*.log' });
  expect(evenkeel(folder, 'init', '--dir', 'shop').status).toBe(0);
  expect(read(folder, 'shop', '.gitignore')).toBe('node_modules/\r\n*.log\ncdktf.out/\n*.tfstate\n*.tfstate.*\n');
});

test.each(['evenkeel.yml', 'Evenkeel.yaml', 'cdktf.json'])('no project is written beside %s', (file) => {
  const folder = folderWith({ [file]: '{}' });
  expect(evenkeel(folder, 'init')).toMatchObject({ status: 1, stderr: expect.stringContaining(`because of ${file}`) });
  expect(evenkeel(folder, 'init', '--ci', 'github').status).toBe(0);
  expect(readdirSync(folder).sort()).toEqual(['.github', file]);
});
