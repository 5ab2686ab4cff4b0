import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { object, workload } from '../../support/objects';

const PROGRAM = join(__dirname, '..', '..', '..', 'dist', 'bundles', 'post-render.cjs');
const input = [
  object('ConfigMap', 'site', { data: { a: 'one' } }),
  workload({ container: { envFrom: [{ configMapRef: { name: 'site' } }] } }),
]
  .map((item) => `---\n${JSON.stringify(item)}\n`)
  .join('');

function run(script, args = undefined) {
  const first = script && { binary_path: process.execPath, args: ['-e', script] };
  const job = { evenkeel: 1, release: { name: 'r', namespace: 'n' }, settings: {}, rollout: false, first };
  return spawnSync(process.execPath, [PROGRAM, ...(args ?? [`--job=${JSON.stringify(job)}`, '--key=k'])], {
    input,
    encoding: 'utf8',
  });
}
const checksum = ({ stdout }) => /"checksum\/configmap.site": "(\w+)"/.exec(stdout)[1];

test("the user's post-renderer runs first, so the checksum covers its changes", () => {
  const changed = run("console.log(fs.readFileSync(0, 'utf8').replace('one', 'two'))");
  expect(changed.stdout).toContain('"a":"two"');
  expect(checksum(changed)).not.toBe(checksum(run(undefined)));
});

test.each([
  ["console.error('no such patch'); process.exit(3)", /no such patch[^]*failed: it exited with 3/],
  ['0', /failed: it printed nothing/],
])('its failure fails the upgrade: %s', (script, message) => {
  expect(run(script)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test('with no arguments it fails, where passing the chart on would drop every checksum', () => {
  expect(run(undefined, [])).toMatchObject({ status: 1, stderr: expect.stringContaining('without its arguments') });
});
