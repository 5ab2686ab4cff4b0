import { setTimeout as sleep } from 'node:timers/promises';
import { Fields } from '../../kubernetes/fields';
import type { WorkloadKind } from '../../kubernetes/rollout-status';
import { drainHooks } from '../../kubernetes/safety';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import type { CoreV1Event, V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { ownership } from './ownership';
import type { AnyWorkload } from './revision';

const REPORTED = 'DrainFailed';
/** The kubelet needs a moment to run a hook and report its failure. */
const HOOK_MILLISECONDS = 600;

/** The pods whose preStop hook has failed and that no gate has yet reported. Kubernetes itself only leaves an event. */
export async function newHookFailures(
  kube: Kube,
  kind: WorkloadKind,
  workload: AnyWorkload,
  old: readonly V1Pod[],
): Promise<string[]> {
  const { namespace, creationTimestamp } = workload.metadata ?? {};
  // Only the kubelet's own sleep cannot fail.
  const hooks = old.flatMap(({ spec }) => drainHooks(Fields.live(spec)));
  if (hooks.some(({ program, seconds }) => program || !seconds)) await sleep(HOOK_MILLISECONDS);

  const withReason = (reason: string) =>
    kube.list<CoreV1Event>(pathOf('Event', { namespace }), { fieldSelector: `reason=${reason}` });
  const recent = (await withReason('FailedPreStopHook'))
    .filter(({ lastTimestamp }) => new Date(lastTimestamp ?? 0) >= new Date(creationTimestamp ?? 0))
    .map(({ involvedObject }) => involvedObject);
  if (recent.length === 0) return [];
  const isOurs = await ownership(kube, kind, workload);
  const failed = recent.filter(({ name = '' }) => isOurs(name));
  if (failed.length === 0) return [];

  const reported = await withReason(REPORTED);
  const fresh = new Map(
    failed
      .filter(({ uid }) => !reported.some(({ message }) => message?.includes(`${uid}`)))
      .map((pod) => [pod.uid, pod.name ?? '']),
  );
  for (const [uid, pod] of fresh) {
    await recordEvent(kube, kind, workload.metadata, {
      reason: REPORTED,
      type: 'Warning',
      message: `The preStop hook of pod ${pod} (${uid}) failed.`,
    });
  }
  return [...fresh.values()];
}

/** Whether the template still counts on a `sleep` in its own image. */
export function sleepsByImage({ spec }: AnyWorkload): boolean {
  return drainHooks(Fields.live(spec?.template.spec)).some(({ program }) => program === 'sleep');
}
