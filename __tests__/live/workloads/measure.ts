import { reviewOf } from '../../lab/review';
import { underLoad } from '../../lab/load';
import { report, until } from '../../lab/process';

/** Runs a change under load, which goes on until the last old pod has stopped. */
export async function changeUnderLoad(label, { space }, change) {
  const load = await underLoad(await space.url('web'), async () => {
    const result = await change();
    await until('the old pods to stop', async () =>
      (await space.get('pods')).items.every(({ metadata }) => !metadata.deletionTimestamp),
    );
    return result;
  });
  report(`${label}: ${load.failed} of ${load.ok + load.failed} requests failed`);
  return load;
}

/** Applies under load, and holds `evenkeel review` to what then happens: the failures, and the pods that restart. */
export async function applyUnderLoad(label, lab) {
  const { space, tf } = lab;
  const review = reviewOf(await tf.plan());
  const before = (await space.get('pods')).items.filter(({ metadata }) => !metadata.deletionTimestamp);
  const load = await changeUnderLoad(label, lab, () => tf.run(['apply', '-no-color', 'plan.bin']));

  const after = (await space.get('pods')).items.map(({ metadata }) => metadata.uid);
  const gone = new Set(before.filter(({ metadata }) => !after.includes(metadata.uid)).map(ownerOf));
  const deleted = review.changes.filter(({ action, verdict }) => action === 'delete' && verdict === 'downtime');
  expect({ label, downtime: review.blocked }).toEqual({ label, downtime: load.failed > 0 });
  expect([
    ...review.restarts,
    ...deleted.map(({ cause }) => cause.replace(/^(\w+) (\S+).*/, `$1/${space.name}/$2`)),
  ]).toEqual([...gone].sort());
  return { ...load, review, restarted: [...gone].map((id) => id.split('/')[2]) };
}

function ownerOf({ metadata: { name, namespace, ownerReferences } }) {
  return ownerReferences
    ? `Deployment/${namespace}/${ownerReferences[0].name.replace(/-\w+$/, '')}`
    : `Pod/${namespace}/${name}`;
}
