import { randomBytes } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { EvenkeelError } from '../../util/errors';
import { hasStatus, type Kube } from '../kube/client';
import type { V1Lease } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say } from '../progress';

const PLACE = { namespace: 'kube-system', name: 'evenkeel-cutover' };
const PATH = pathOf('Lease', PLACE);
const DURATION_SECONDS = 15;
const RENEW_SECONDS = 2;

/** Runs `work` as the cluster's only cutover. `lost` aborts if another run takes over. */
export async function withLease<T>(kube: Kube, work: (lost: AbortSignal) => Promise<T>): Promise<T> {
  const user = process.env.USER ?? process.env.USERNAME ?? 'evenkeel';
  const holder = `${user}@${hostname()} (process ${process.pid}, run ${randomBytes(3).toString('hex')})`;
  await acquire(kube, holder);

  const [lost, done] = [new AbortController(), new AbortController()];
  const renewing = (async () => {
    while (await sleep(RENEW_SECONDS * 1000, true, { signal: done.signal }).catch(() => false)) {
      // While the API server is away nobody else can take the lease either, and the work reports the outage.
      if (await renew(kube, holder).catch(() => true)) continue;
      return lost.abort(new EvenkeelError('This cutover lost its lease to another run, and has stopped.'));
    }
  })();
  try {
    return await work(lost.signal);
  } finally {
    done.abort();
    await renewing;
    await surrender(kube, holder).catch(() => say(`The lease is left to expire in ${DURATION_SECONDS} s.`));
  }
}

/** Throws if another cutover is running. If one died holding the lease, gives that lease once it has expired. */
export async function awaitFreeLease(kube: Kube): Promise<V1Lease | undefined> {
  const seen = await kube.get<V1Lease>(PATH);
  if (!seen) return undefined;
  const duration = (seen.spec?.leaseDurationSeconds ?? DURATION_SECONDS) * 1000;
  // The holder's clock may differ from ours: watch for at least two renewals, and never past a whole duration.
  const left = new Date(seen.spec?.renewTime ?? 0).getTime() + duration - Date.now();
  const deadline = Date.now() + Math.min(duration, Math.max(left, 2 * RENEW_SECONDS * 1000));
  say(`The cutover lease is held by ${seen.spec?.holderIdentity}. Watching whether that run is alive.`);
  while (Date.now() < deadline) {
    await sleep(500);
    const now = await kube.get<V1Lease>(PATH);
    if (!now) return undefined;
    if (now.metadata?.resourceVersion !== seen.metadata?.resourceVersion) throw taken(now);
  }
  return seen;
}

async function acquire(kube: Kube, holderIdentity: string): Promise<void> {
  const expired = await awaitFreeLease(kube);
  const spec = { holderIdentity, leaseDurationSeconds: DURATION_SECONDS, acquireTime: now(), renewTime: now() };
  try {
    if (expired) await kube.replace(PATH, { ...expired, spec });
    else await kube.create(pathOf('Lease', { namespace: PLACE.namespace }), { metadata: PLACE, spec });
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
    const winner = await kube.get<V1Lease>(PATH);
    // A write that was repeated after a lost answer conflicts with itself.
    if (winner?.spec?.holderIdentity !== holderIdentity) throw taken(winner);
  }
}

async function renew(kube: Kube, holder: string): Promise<boolean> {
  const lease = await kube.get<V1Lease>(PATH);
  if (lease?.spec?.holderIdentity !== holder) return false;
  await kube.replace(PATH, { ...lease, spec: { ...lease.spec, renewTime: now() } });
  return true;
}

async function surrender(kube: Kube, holder: string): Promise<void> {
  const lease = await kube.get<V1Lease>(PATH);
  if (lease?.spec?.holderIdentity !== holder) return;
  await kube.delete(PATH, { preconditions: { resourceVersion: lease.metadata?.resourceVersion } });
}

function taken(lease: V1Lease | undefined): EvenkeelError {
  return new EvenkeelError(
    `Another cutover is running: ${lease?.spec?.holderIdentity} has held the lease ${PLACE.namespace}/${PLACE.name} ` +
      `since ${lease?.spec?.acquireTime}. Wait for it. The lease expires ${DURATION_SECONDS} s after its holder stops.`,
  );
}

/** A Lease's timestamps must have six decimal places. */
function now(): string {
  return new Date().toISOString().replace('Z', '000Z');
}
