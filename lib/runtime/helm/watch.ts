import { setTimeout as sleep } from 'node:timers/promises';
import type { Release, ReleaseWatchGoal } from '../../contracts/helm';
import { inputsIn } from '../../passes/rendered/comments';
import { RenderedChart } from '../../passes/rendered/rendered-chart';
import { Kube } from '../kube/client';
import { Causes } from './causes';
import { makeReleaseCopies, waitsForCopies } from './copies';
import { latestRevision, revisionOf, type Revision } from './release-record';

/** Helm stores a revision once it has rendered it. If none comes, Helm has failed with an error of its own, or is queued. */
const START_SECONDS = 15;
/** Where the pods need this step, giving up on a slow Helm would fail the upgrade. */
const START_SECONDS_WITH_COPIES = 90;
const POLL_MILLISECONDS = 500;

/** The revision that this apply makes, unless it is over already or never begins. */
export async function awaitRevision(
  kube: Kube,
  { release, inputs, copies }: ReleaseWatchGoal,
): Promise<Revision | undefined> {
  const seconds = copies ? START_SECONDS_WITH_COPIES : START_SECONDS;
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(POLL_MILLISECONDS)) {
    const revision = await latestRevision(kube, release);
    if (inputsIn(revision?.manifest ?? '') !== inputs) continue;
    if (isPending(revision)) return revision;
    if (revision?.info.status === 'deployed') break;
  }
  return undefined;
}

/** Watches a revision while Helm works on it. If it fails, this gives what was wrong with its pods. */
export async function causesOfFailure(kube: Kube, release: Release, started: Revision, timeoutSeconds: number) {
  const { version, manifest = '' } = started;
  let revision: Revision | undefined = started;
  const chart = new RenderedChart(manifest, release.namespace);
  const workloads = chart.gated();
  const causes = new Causes(kube);
  // Helm gives the whole timeout to each of three waits: the hooks before, the pods, and the hooks after.
  const deadline = Date.now() + 3 * timeoutSeconds * 1000;
  while (isPending(revision) && Date.now() < deadline) {
    await sleep(POLL_MILLISECONDS * (1 + Math.min(workloads.length, 5)));
    revision = await revisionOf(kube, release, version);
    // Once a rollback has begun, the newest pods are the old ones.
    if (!isPending(revision)) break;
    if (await waitsForCopies(kube, manifest, chart.workloads())) await makeReleaseCopies(kube, release, manifest);
    for (const workload of workloads) await causes.look(workload);
  }

  // A first install that fails atomically takes its record with it.
  return !revision || /^(failed|uninstall)/.test(revision.info.status) ? causes.lines : undefined;
}

function isPending(revision: Revision | undefined): boolean {
  return revision?.info.status.startsWith('pending') ?? false;
}
