import { underLoad } from './load';
import { report, until } from './process';
import { podsIn, reviewed } from './review';

/**
 * Runs a change under load, which goes on until the last old pod has stopped. The change is given a Terraform whose
 * applies hold `evenkeel review` to what then happens: the failures, and the pods that restart.
 */
export async function changeUnderLoad(label, { space, tf }, change, service = 'web') {
  const checked = reviewed(tf, podsIn(space));
  const load = await underLoad(await space.url(service), async () => {
    const result = await change(checked);
    await until('the old pods to stop', async () =>
      (await space.get('pods')).items.every(({ metadata }) => !metadata.deletionTimestamp),
    );
    return result;
  });
  report(`${label}: ${load.failed} of ${load.ok + load.failed} requests failed ${load.errors.slice(0, 1)}`);
  checked.agreesWith(load);
  return load;
}

/** One apply. `restarted` names the workloads that got new pods. */
export async function applyUnderLoad(label, lab, args = [], service = 'web') {
  const { result, ...load } = await changeUnderLoad(label, lab, (tf) => tf.apply(args), service);
  const restarted = result.restarted.map((id) => id.split('/')[1]);
  return { ...load, result: result.output, review: result.review, restarted };
}
