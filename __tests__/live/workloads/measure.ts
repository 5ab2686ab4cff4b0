import { underLoad } from '../../lab/load';
import { report, until } from '../../lab/process';

/** Applies under load, which goes on until the last old pod has stopped and every new one serves. */
export async function applyUnderLoad(label, { space, tf }, apply = () => tf.apply(), service = 'web') {
  const load = await underLoad(await space.url(service), async () => {
    const result = await apply();
    await until('the old pods to stop', async () =>
      (await space.get('pods')).items.every(({ metadata }) => !metadata.deletionTimestamp),
    );
    return result;
  });
  report(`${label}: ${load.failed} of ${load.ok + load.failed} requests failed`);
  return load;
}
