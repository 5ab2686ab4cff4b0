import { Linode } from '../runtime/linode/api';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

interface Thing {
  readonly id: number;
  readonly label: string;
  readonly tags: readonly string[];
}

runStep('linode-teardown', async ({ goal: { tag, volumePrefix } }) => {
  const linode = new Linode();
  for (const { id, label, tags } of await linode.list<Thing>('/nodebalancers')) {
    if (!tags.includes(tag)) continue;
    await linode.call('DELETE', `/nodebalancers/${id}`);
    say(`Deleted NodeBalancer ${label}, which a Service had made.`);
  }

  const volumes = (await linode.list<Thing & { size: number }>('/volumes')).filter(({ label }) =>
    label.startsWith(volumePrefix),
  );
  if (volumes.length > 0) say('These volumes are kept, and are still billed. To delete one:');
  for (const { id, label, size } of volumes) say(`  linode-cli volumes delete ${id}  # ${label}, ${size} GB`);
});
