import { setTimeout as sleep } from 'node:timers/promises';
import type { WorkloadKind } from '../../kubernetes/rollout-status';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import type { CoreV1Event, V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import type { AnyWorkload } from './revision';

const REPORTED = 'DrainFailed';
/** The kubelet needs a moment to run a hook and report its failure. */
const HOOK_MILLISECONDS = 600;

const POD_SUFFIX: Readonly<Record<WorkloadKind, string>> = {
  Deployment: '[b-z2-9]{5,10}-[b-z2-9]{5}',
  StatefulSet: '\\d+',
  DaemonSet: '[b-z2-9]{5}',
};

/** The pods whose preStop hook has failed and that no gate has yet reported. Kubernetes itself only leaves an event. */
export async function newHookFailures(
  kube: Kube,
  kind: WorkloadKind,
  workload: AnyWorkload,
  old: readonly V1Pod[],
): Promise<string[]> {
  const { name = '', namespace, creationTimestamp } = workload.metadata ?? {};
  const canFail = (pod: V1Pod) =>
    pod.spec?.containers.some(({ lifecycle }) => lifecycle?.preStop && !lifecycle.preStop.sleep);
  if (old.some(canFail)) await sleep(HOOK_MILLISECONDS);

  const withReason = (reason: string) =>
    kube.list<CoreV1Event>(pathOf('Event', { namespace }), { fieldSelector: `reason=${reason}` });
  const ours = new RegExp(`^${name.replaceAll('.', '\\.')}-${POD_SUFFIX[kind]}$`);
  const failed = (await withReason('FailedPreStopHook'))
    .filter(({ lastTimestamp }) => new Date(lastTimestamp ?? 0) >= new Date(creationTimestamp ?? 0))
    .map(({ involvedObject }) => involvedObject)
    .filter((pod) => ours.test(pod.name ?? ''));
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
  return (
    spec?.template.spec?.containers.some(({ lifecycle }) => lifecycle?.preStop?.exec?.command?.[0] === 'sleep') ?? false
  );
}
