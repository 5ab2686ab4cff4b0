import type { CoreV1Event, V1ContainerStatus, V1Pod } from '../kube/objects';

/** Why a pod is not ready. */
export interface Fault {
  readonly type: keyof typeof PATIENCE_SECONDS;
  readonly message: string;
  /** The container whose log tells more. */
  readonly logs?: { readonly pod: V1Pod; readonly container: string; readonly previous: boolean };
}

/** How long each kind of fault may take to pass by itself. */
export const PATIENCE_SECONDS = {
  /** Nothing that happens later can mend it. */
  final: 0,
  /** The kubelet tries again after 10 s, which covers a registry's hiccup. */
  image: 15,
  missingKey: 20,
  refused: 20,
  /** Three starts, for a dependency that is itself starting. */
  crash: 35,
  unschedulable: 60,
  /** An operator may be about to make the Secret, or a driver to attach the volume. */
  missingObject: 90,
  /** Only the rollout's own timeout ends these. */
  slow: Infinity,
} as const;

const BESIDE_THE_POINT = new Set(['FailedScheduling', 'MissingClusterDNS', 'DNSConfigForming']);
const SCALE_UP_EVENTS = new Set(['TriggeredScaleUp', 'Nominated']);

/** `events` are the pod's own, oldest first. */
export function faultOf(pod: V1Pod, events: readonly CoreV1Event[]): Fault | undefined {
  const name = `pod ${pod.metadata?.name}`;
  const statuses = [...(pod.status?.initContainerStatuses ?? []), ...(pod.status?.containerStatuses ?? [])];
  const [inContainer] = statuses.flatMap((status) => containerFault(pod, status) ?? []);
  if (inContainer) return inContainer;

  const scheduled = pod.status?.conditions?.find(({ type }) => type === 'PodScheduled');
  if (scheduled?.reason === 'Unschedulable') {
    const nodeComing = pod.status?.nominatedNodeName || events.some(({ reason }) => SCALE_UP_EVENTS.has(reason ?? ''));
    return { type: nodeComing ? 'slow' : 'unschedulable', message: `${name} is unschedulable: ${scheduled.message}` };
  }

  const warning = events.findLast(({ type, reason }) => type === 'Warning' && !BESIDE_THE_POINT.has(reason ?? ''));
  if (!warning) return undefined;
  const message = `${name}: ${warning.reason}: ${warning.message?.trim()}`;
  const started = pod.status?.conditions?.some(
    ({ type, status }) => type === 'PodReadyToStartContainers' && status === 'True',
  );
  if (warning.reason === 'FailedMount' && !started) return { type: missing(warning.message), message };
  const container = statuses.find(({ ready, state }) => !ready && state?.running)?.name;
  return { type: 'slow', message, ...(container && { logs: { pod, container, previous: false } }) };
}

function containerFault(pod: V1Pod, status: V1ContainerStatus): Fault | undefined {
  const { name: container, image, state, lastState, ready, restartCount } = status;
  const name = `container ${container} of pod ${pod.metadata?.name}`;
  const { reason = '', message = '' } = state?.waiting ?? {};
  if (/^(ErrImageNeverPull|InvalidImageName)$/.test(reason))
    return { type: 'final', message: `${name}: ${reason}: ${message}` };
  if (/^(ErrImagePull|ImagePullBackOff|RegistryUnavailable)$/.test(reason)) {
    return { type: 'image', message: `${name} cannot pull image ${image} (${reason}): ${message}` };
  }
  if (/^CreateContainer/.test(reason)) return { type: missing(message), message: `${name} cannot start: ${message}` };

  const ended = state?.terminated ?? lastState?.terminated;
  // A container that has been up for a while since is slow to start, not crashing.
  const upSeconds = state?.running?.startedAt ? (Date.now() - new Date(state.running.startedAt).getTime()) / 1000 : 0;
  if (ready || !ended || upSeconds > PATIENCE_SECONDS.crash || (restartCount === 0 && ended.exitCode === 0))
    return undefined;
  const cause = `${ended.reason ?? 'exited'}, exit code ${ended.exitCode}${ended.reason === 'StartError' ? `: ${ended.message}` : ''}`;
  return {
    type: 'crash',
    message: `${name} is in a crash loop (${cause})`,
    logs: { pod, container, previous: !state?.terminated },
  };
}

function missing(message = ''): Fault['type'] {
  if (/couldn't find key|non-existent (config|secret) key/.test(message)) return 'missingKey';
  return /(secret|configmap) ".*" not found/.test(message)
    ? 'missingObject'
    : /runAsNonRoot/.test(message)
      ? 'final'
      : 'slow';
}
