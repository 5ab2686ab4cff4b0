// Applies with the package of the last release, upgrades evenkeel and nothing else, and applies again.
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { ROOT } from '../../lab/example';
import { report, run, scratch, write } from '../../lab/process';
import { withoutChecksums } from '../../lab/providers';
import { terraform } from '../../lab/terraform';

const RELEASE = 'e4359e3';
const KINDS = 'deployments,replicasets,statefulsets,services,configmaps,secrets,poddisruptionbudgets,pods';

let released;
beforeAll(async () => {
  released = scratch('released');
  // A shallow clone lacks this commit. Run `git fetch --unshallow` in it first.
  await run(['git', 'archive', `--output=${join(released, 'source.tar')}`, RELEASE], { cwd: ROOT });
  await run(['tar', '-xf', 'source.tar'], { cwd: released });
  // The lab has no network, so the release is built with today's dependencies.
  symlinkSync(join(ROOT, 'node_modules'), join(released, 'node_modules'));
  await run([process.execPath, 'scripts/build.js'], { cwd: released });
});

/** Gives the uid of each object, and for a pod how often its containers have restarted and whether it is stopping. */
async function objectsIn(space) {
  const { items } = await space.get(KINDS);
  // Helm keeps a Secret for each revision of a release, and adds one even when it changes no object.
  const objects = items.filter(({ type }) => type !== 'helm.sh/release.v1');
  return Object.fromEntries(
    objects.map(({ kind, metadata: { name, uid, deletionTimestamp }, status }) => [
      `${kind}/${name}`,
      { uid, deletionTimestamp, restarts: status?.containerStatuses?.map(({ restartCount }) => restartCount) },
    ]),
  );
}

test.each([
  { input: 'evenkeel.yaml', pods: ['api', 'api', 'blog', 'lone', 'queue', 'web'] },
  { input: 'infra', pods: ['blog', 'lone', 'site'] },
])('upgrading evenkeel under $input restarts no pod and deletes nothing', async ({ input, pods }) => {
  const space = await namespace('upgrade');
  const root = scratch('upgrade');
  cpSync(join(__dirname, 'fixtures'), root, { recursive: true });
  const edit = (file, from, to) => write(join(root, file), readFileSync(join(root, file), 'utf8').replaceAll(from, to));
  for (const file of ['evenkeel.yaml', 'infra/main.tf']) edit(file, 'NAMESPACE', space.name);
  const tf = terraform(join(root, 'cdktf.out', 'stacks', 'main'), {
    env: { ...withoutChecksums(), TF_VAR_password: 'one', TF_VAR_db_password: 'two' },
  });
  const synthWith = async (build) => {
    await run([process.execPath, join(build, 'bin', 'evenkeel.js'), 'synth', input], { cwd: root });
    await tf.init();
  };

  await synthWith(released);
  await tf.apply();
  const before = await objectsIn(space);
  expect((await space.pods()).map((name) => name.split('-')[0])).toEqual(pods);

  await synthWith(ROOT);
  const changes = await tf.changes();
  report(`upgrade from ${RELEASE}, ${input}: ${changes.join('; ') || 'an empty plan'}`);
  // An upgrade may add or rerun evenkeel's own steps. These inputs have no terraform_data of their own.
  expect(changes.filter((change) => /^\S*(delete|forget)\S* (?!terraform_data\.)/.test(change))).toEqual([]);
  await tf.run(['apply', '-no-color', 'plan.bin']);
  expect(await objectsIn(space)).toEqual(before);
  expect(await tf.changes()).toEqual([]);

  // As a control, an edit to a ConfigMap must show as a rollout of the chart that reads it.
  write(join(root, 'greeting.txt'), 'ahoy');
  await synthWith(ROOT);
  await tf.apply();
  const blogs = (objects) => Object.keys(objects).filter((name) => name.startsWith('ReplicaSet/blog-'));
  expect([before, await objectsIn(space)].map((objects) => blogs(objects).length)).toEqual([1, 2]);
  await space.remove();
});
