import { createHmac } from 'node:crypto';
import type { KubeConnection } from '../contracts/connection';
import { FOLLOWED_CHECKSUM, FOLLOWED_RECORD, type GateGoal } from '../contracts/gate';
import { awaitRollout, fetchWorkload } from '../runtime/gate/await-rollout';
import { Kube } from '../runtime/kube/client';
import { recordEvent } from '../runtime/kube/events';
import type { V1Secret } from '../runtime/kube/objects';
import { pathOf } from '../runtime/kube/paths';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';
import { sha256 } from '../util/hash';
import { canonicalJson } from '../util/json';

interface Followed {
  readonly name: string;
  readonly keys: readonly string[] | null;
}

/** Restarts a workload if a Secret defined elsewhere has changed since the last apply. */
runStep<GateGoal & { secrets: readonly Followed[] }, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  const kube = new Kube(secrets.kube);
  const { metadata } = await fetchWorkload(kube, goal);
  const before = JSON.parse(metadata?.annotations?.[FOLLOWED_RECORD] ?? '{}') as Record<string, string>;
  const now: Record<string, string> = {};
  for (const followed of goal.secrets) now[idOf(followed)] = await digest(kube, goal.namespace, followed);

  // The pods have just started with whatever a newly followed Secret holds.
  const changed = goal.secrets.filter(
    (followed) => (before[idOf(followed)] ?? now[idOf(followed)]) !== now[idOf(followed)],
  );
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
  await awaitRollout(kube, goal);
});

/** Reading other keys changes the template anyway, and must not count as a change to the Secret too. */
function idOf({ name, keys }: Followed): string {
  return keys ? `${name}:${[...new Set(keys)].sort().join(',')}` : name;
}

async function digest(kube: Kube, namespace: string, { name, keys }: Followed): Promise<string> {
  const secret = await kube.get<V1Secret>(pathOf('Secret', { namespace, name }));
  if (!secret) return 'absent';
  const read = Object.entries(secret.data ?? {}).filter(([key]) => !keys || keys.includes(key));
  return createHmac('sha256', secret.metadata?.uid ?? '')
    .update(canonicalJson(Object.fromEntries(read)))
    .digest('hex');
}
