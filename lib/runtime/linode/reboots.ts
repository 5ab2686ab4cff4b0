// kured reboots a node only while it holds a lock, which is an annotation on its own DaemonSet.
import { setTimeout as sleep } from 'node:timers/promises';
import { isNodeReady, listNodes, nameOf } from '../cutover/nodes';
import { hasStatus, type Kube } from '../kube/client';
import { retryConflicts } from '../kube/conflicts';
import type { V1DaemonSet } from '../kube/objects';
import { pathOf, SYSTEM } from '../kube/paths';
import { say, waitWhile } from '../progress';

const KURED = pathOf('DaemonSet', { namespace: SYSTEM, name: 'kured' });
/** No node can have this name. */
const US = 'evenkeel apply';
/** How long the lock outlives an apply that was killed. */
const LOCK_SECONDS = 600;
const RENEW_SECONDS = 60;
const NANOSECONDS = 1e9;

interface Lock {
  readonly nodeID: string;
  readonly created?: string;
  readonly TTL?: number;
}

/** Runs `work` while kured reboots nothing. A reboot that is under way ends first. `leaving` names the old nodes. */
export async function withoutReboots(
  kube: Kube,
  { leaving, timeoutSeconds }: { leaving: readonly string[]; timeoutSeconds: number },
  work: () => Promise<void>,
): Promise<void> {
  if (leaving.length === 0 || !(await kube.get(KURED))) return work();
  await waitWhile(() => takeLock(kube, leaving), {
    timeoutSeconds,
    intervalMilliseconds: 2000,
    onTimeout: (reason) => `${reason} Gave up after ${timeoutSeconds} s, and no node has changed. Apply again later.`,
  });
  const done = new AbortController();
  const renewing = (async () => {
    // The work itself reports an API server that is away.
    while (await sleep(RENEW_SECONDS * 1000, true, { signal: done.signal }).catch(() => false))
      await takeLock(kube, leaving).catch(() => {});
  })();
  try {
    await work();
  } finally {
    done.abort();
    await renewing;
    await releaseLock(kube).catch(() => say(`kured's lock is left to expire in ${LOCK_SECONDS} s.`));
  }
}

async function readLock(kube: Kube) {
  const kured = await kube.get<V1DaemonSet>(KURED);
  const args = kured?.spec?.template.spec?.containers[0]?.args ?? [];
  const flag = (name: string) => args.findLast((arg) => arg.startsWith(`--${name}=`))?.split('=')[1];
  const key = flag('lock-annotation') ?? 'weave.works/kured-node-lock';
  const held = JSON.parse(kured?.metadata?.annotations?.[key] ?? '{"locks":[]}') as Lock & { locks?: Lock[] | null };
  return {
    locks: held.nodeID ? [held] : (held.locks ?? []),
    places: Number(flag('concurrency') ?? 1),
    /** Fails with 409 if the DaemonSet has changed since it was read. */
    write: (value: object | null) =>
      kube.patch(KURED, {
        metadata: {
          resourceVersion: kured?.metadata?.resourceVersion,
          annotations: { [key]: value && JSON.stringify(value) },
        },
      }),
  };
}

/** Gives the reason why the lock cannot be had yet, if there is one. */
async function takeLock(kube: Kube, leaving: readonly string[]): Promise<string | undefined> {
  const { locks, places, write } = await readLock(kube);
  // A node that is gone, or is dead and being replaced, will never give its lock back.
  const alive = (await listNodes(kube)).filter((node) => isNodeReady(node) || !leaving.includes(nameOf(node)));
  const expired = ({ created = '', TTL }: Lock) =>
    TTL && Date.now() >= Date.parse(created) + (TTL / NANOSECONDS) * 1000;
  const holder = locks.find((lock) => !expired(lock) && alive.some((node) => nameOf(node) === lock.nodeID));
  if (holder) return `Waiting for kured to finish rebooting ${holder.nodeID}.`;

  const ours = { nodeID: US, created: new Date().toISOString(), TTL: LOCK_SECONDS * NANOSECONDS };
  try {
    await write(places > 1 ? { maxOwners: places, locks: Array<Lock>(places).fill(ours) } : ours);
    return undefined;
  } catch (error) {
    if (hasStatus(error, 409)) return "Taking kured's lock.";
    throw error;
  }
}

async function releaseLock(kube: Kube): Promise<void> {
  await retryConflicts(async () => {
    const { locks, write } = await readLock(kube);
    if (locks.every(({ nodeID }) => nodeID === US)) await write(null);
  }, Infinity);
}
