import { createHmac } from 'node:crypto';
import { FOLLOWED_CHECKSUM, FOLLOWED_RECORD, type FollowedSecret, type FollowGoal } from '../../contracts/gate';
import { sha256 } from '../../util/hash';
import { canonicalJson } from '../../util/json';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import type { V1Secret } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say } from '../progress';
import { fetchWorkload } from './await-rollout';

/** Restarts a workload if a Secret defined outside the stack has changed since the last apply. */
export async function restartIfSecretsChanged(kube: Kube, goal: FollowGoal): Promise<void> {
  const { metadata } = await fetchWorkload(kube, goal);
  const before = JSON.parse(metadata?.annotations?.[FOLLOWED_RECORD] ?? '{}') as Record<string, string>;
  const now: Record<string, string> = {};
  for (const followed of goal.secrets) now[idOf(followed)] = await digest(kube, goal.namespace, followed);

  // A Secret with no earlier digest is no change: the pods have just started with what it holds.
  const changed = goal.secrets.filter((one) => before[idOf(one)] && before[idOf(one)] !== now[idOf(one)]);
  const record = canonicalJson(now);
  const restart = {
    template: { metadata: { annotations: { [FOLLOWED_CHECKSUM]: sha256(record + metadata?.generation) } } },
  };
  await kube.patch(pathOf(goal.kind, goal), {
    metadata: { annotations: { [FOLLOWED_RECORD]: record } },
    ...(changed.length > 0 && { spec: restart }),
  });
  if (changed.length > 0) {
    const message = `Restarting, because Secret ${changed.map(({ name }) => name).join(', ')} changed.`;
    say(message);
    await recordEvent(kube, goal.kind, metadata, { reason: 'FollowedSecretChanged', message });
  }
}

/** The id includes the keys, so that a workload that starts to read other keys is not restarted a second time. */
function idOf({ name, keys }: FollowedSecret): string {
  return keys ? `${name}:${[...new Set(keys)].sort().join(',')}` : name;
}

async function digest(kube: Kube, namespace: string, { name, keys }: FollowedSecret): Promise<string> {
  const secret = await kube.get<V1Secret>(pathOf('Secret', { namespace, name }));
  if (!secret) return 'absent';
  const read = Object.entries(secret.data ?? {}).filter(([key]) => !keys || keys.includes(key));
  return createHmac('sha256', secret.metadata?.uid ?? '')
    .update(canonicalJson(Object.fromEntries(read)))
    .digest('hex');
}
