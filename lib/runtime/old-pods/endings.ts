// Says, from a deleted pod's last state, whether it may have cut requests. It reads nothing and changes nothing.
import { stopOf } from '../../contracts/pod-stop';
import { PROXY_CONTAINER, PROXY_CUT_CODE } from '../../contracts/proxy';
import { Fields } from '../../kubernetes/fields';
import type { V1Pod } from '../kube/objects';

const [KILLED, TERMINATED] = [128 + 9, 128 + 15];

/** When a pod was told to stop, in milliseconds. Its deletion time is the end of its grace period. */
export function stoppedAt({ metadata }: V1Pod): number {
  return new Date(metadata?.deletionTimestamp ?? 0).getTime() - (metadata?.deletionGracePeriodSeconds ?? 0) * 1000;
}

/** What went wrong as a pod stopped, each with its cure. Pods that end alike give the same words. */
export function badEndings(pod: V1Pod): string[] {
  const { tellsClients } = stopOf(Fields.live(pod.spec));
  const grace = pod.spec?.terminationGracePeriodSeconds ?? 30;
  return (pod.status?.containerStatuses ?? []).flatMap(({ name, state }) => {
    const { exitCode, reason = '', finishedAt = 0 } = state?.terminated ?? {};
    // A container that had already crashed, or whose node has gone, says nothing of how it stops.
    if (new Date(finishedAt).getTime() < stoppedAt(pod) || reason === 'ContainerStatusUnknown') return [];

    if (name === PROXY_CONTAINER && exitCode === PROXY_CUT_CODE)
      return 'the proxy cut requests that were still running when their time was up. Raise rollout.longestRequestSeconds, or have clients end their streams sooner.';
    if (exitCode === KILLED && reason === 'OOMKilled')
      return `container ${name} ran out of memory as it stopped, which cut any request that it had. Raise its memory limit.`;
    if (exitCode === KILLED && tellsClients && name !== PROXY_CONTAINER)
      return `container ${name} ignored SIGTERM after its clients had left, and was killed at the end of its ${grace} s of grace. Have it exit on SIGTERM, and rollouts will end sooner.`;
    if (exitCode === KILLED)
      return `container ${name} was killed at the end of its ${grace} s of grace, which cut any request that it still had. If it needs longer, set rollout.longestRequestSeconds. If it ignores SIGTERM, as a container's first process does with no handler, give it one.`;
    if (exitCode === TERMINATED && !tellsClients)
      return `container ${name} died of SIGTERM (exit code 143), as a program with no handler does, which cuts long requests and open connections. Have it finish its work and exit with 0, or set rollout.proxy and rollout.longestRequestSeconds.`;
    return [];
  });
}
