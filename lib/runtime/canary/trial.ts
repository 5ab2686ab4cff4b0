// The part of a canary in which users reach it.
import { setTimeout as sleep } from 'node:timers/promises';
import { CANARY_DEFAULTS, type CanarySettings } from '../../contracts/canary';
import type { Fault } from '../gate/faults';
import type { V1Pod } from '../kube/objects';
import { isReady } from '../kube/pods';
import { say, waitWhile } from '../progress';
import type { Evidence } from './evidence';
import type { CanaryPod } from './pod';

/** More would add load on the API server, and little to the comparison. */
const OLD_PODS_TO_READ = 5;
const POLL_MILLISECONDS = 500;
const REPORT_MILLISECONDS = 5000;
/** How long a canary that has been ready may be unready while the old pods are not. */
const UNREADY_SECONDS = 10;
/** How long a balancer's own readiness gate may hold the pod back. */
const ADMISSION_SECONDS = 120;
/** How long a source may fail. */
const BLIND_SECONDS = 20;

/** Why a canary was stopped. */
export class Rejection extends Error {
  constructor(
    message: string,
    readonly logs?: Fault['logs'],
  ) {
    super(message);
  }
}

export interface Trial {
  readonly title: string;
  readonly pod: CanaryPod;
  /** Reads the Deployment's pods as they are now. */
  readonly oldPods: () => Promise<V1Pod[]>;
  readonly evidence: readonly Evidence[];
  readonly settings: CanarySettings;
}

/** Gives the canary its share of traffic for its time. Throws a Rejection as soon as it is surely worse. */
export async function runTrial({ title, pod, oldPods, evidence, settings }: Trial): Promise<void> {
  const { seconds = CANARY_DEFAULTS.seconds, minRequests } = settings;
  let old = await oldPods();
  const restarts = new Map([pod.live, ...old].map((one) => [one.metadata?.uid, restartsOf(one)]));
  const newRestarts = (one: V1Pod) => restartsOf(one) - (restarts.get(one.metadata?.uid) ?? 0);
  const gather = (one: Evidence, now: number) =>
    one.gather(now, pod.live, old.filter(isReady).slice(0, OLD_PODS_TO_READ));

  // No user is sent to a pod that cannot be watched.
  const blindness = async () => {
    await Promise.all(evidence.map((one) => gather(one, 0)));
    return evidence.map((one) => one.blindness).find(Boolean);
  };
  await waitWhile(() => blindness().then((why) => why && `${title}: waiting, ${why}.`), {
    timeoutSeconds: BLIND_SECONDS,
    intervalMilliseconds: 1000,
    onTimeout: async () => Promise.reject(new Rejection(`it cannot be judged, because ${await blindness()}`)),
  });
  await pod.admit();
  say(`${title} takes traffic for ${seconds} s.`);
  const began = Date.now();
  const elapsed = () => (Date.now() - began) / 1000;
  let readyAt: number | undefined;
  let lastReadyAt = 0;
  let over = false;
  const repeat = async (pause: number, look: () => Promise<void> | void) => {
    while (!over) await Promise.all([look(), sleep(pause)]);
  };

  const watchPod = repeat(POLL_MILLISECONDS, async () => {
    if (!(await pod.refresh())) throw new Rejection('its pod was deleted or evicted before it was judged');
    old = await oldPods();
    // What restarts the old pods too, such as a database that is away, is not the release's doing.
    if (newRestarts(pod.live) > Math.max(0, ...old.map(newRestarts))) throw crashOf(pod.live, elapsed());
    if (isReady(pod.live)) readyAt ??= elapsed();
    if (isReady(pod.live) || !old.every(isReady)) lastReadyAt = elapsed();
    const overdue = elapsed() > (readyAt === undefined ? 0 : readyAt + seconds) + ADMISSION_SECONDS;
    if (overdue || (readyAt !== undefined && elapsed() - lastReadyAt > UNREADY_SECONDS))
      throw new Rejection(
        readyAt === undefined ? 'its pod never became ready' : 'its pod stopped being ready',
        logsOf(pod.live),
      );
    over ||= readyAt !== undefined && elapsed() >= readyAt + seconds && isReady(pod.live);
  });
  const watchCounts = evidence.map((one) => {
    let seenAt = 0;
    return repeat(one.source.pauseMilliseconds, async () => {
      await gather(one, elapsed());
      if (one.fault) throw new Rejection(`after ${Math.round(elapsed())} s, ${one.fault}`, logsOf(pod.live));
      if (!one.blindness) seenAt = elapsed();
      if (elapsed() - seenAt > Math.min(seconds / 2, BLIND_SECONDS))
        throw new Rejection(`it cannot be judged, because ${one.blindness}`);
    });
  });
  const reports = setInterval(() => {
    for (const one of evidence)
      say(`${title}, ${Math.round(elapsed())} s: ${one.blindness ?? one.summary.replace('By', 'by')}.`);
  }, REPORT_MILLISECONDS);
  try {
    await Promise.all([watchPod, ...watchCounts]);
  } finally {
    over = true;
    clearInterval(reports);
  }

  const served = Math.max(
    0,
    ...evidence.map(({ judge }) => (judge.total.old.requests > 0 ? judge.total.canary.requests : 0)),
  );
  if (minRequests && served < minRequests)
    throw new Rejection(
      `only ${served} of its requests could be compared with the old pods', and canary.minRequests is ${minRequests}`,
    );
}

/** A container that has just ended counts too, though the kubelet has yet to start it again. */
function restartsOf({ status }: V1Pod): number {
  const containers = status?.containerStatuses ?? [];
  const starts = [...containers, ...(status?.initContainerStatuses ?? [])].map(({ restartCount }) => restartCount);
  const down = containers.filter(
    ({ state, lastState }) => state?.terminated ?? (state?.waiting && lastState?.terminated),
  );
  return starts.reduce((a, b) => a + b, down.length);
}

function crashOf(pod: V1Pod, seconds: number): Rejection {
  const statuses = [...(pod.status?.containerStatuses ?? []), ...(pod.status?.initContainerStatuses ?? [])];
  const {
    name = '',
    state,
    lastState,
  } = statuses.find((one) => one.state?.terminated ?? one.lastState?.terminated) ?? {};
  const { reason = 'exited', exitCode } = state?.terminated ?? lastState?.terminated ?? {};
  const message = `after ${Math.round(seconds)} s, its container ${name} ended (${reason}, exit code ${exitCode}), and the old pods did not`;
  return new Rejection(message, { pod, container: name, previous: !state?.terminated });
}

export function logsOf(pod: V1Pod): Fault['logs'] {
  return { pod, container: pod.spec?.containers[0]?.name ?? '', previous: false };
}
