// Runs beside an upgrade. Helm waits in silence, and an atomic rollback deletes the pods that would show the cause.
import { setTimeout as sleep } from 'node:timers/promises';
import type { KubeConnection } from '../contracts/connection';
import type { Release } from '../contracts/helm';
import { isSkipped } from '../runtime/gate/way-back';
import { Causes } from '../runtime/helm/causes';
import { inputsIn } from '../runtime/helm/comments';
import { latestRevision, revisionOf, type Revision } from '../runtime/helm/release-record';
import { RenderedChart } from '../runtime/helm/rendered-chart';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';
import { EvenkeelError } from '../util/errors';

interface Goal {
  readonly release: Release;
  /** The hash that the post-renderer leaves in the manifest of the revision to watch. */
  readonly inputs: string;
  readonly timeoutSeconds: number;
}

/** Helm stores a revision once it has rendered it. If none comes, Helm has failed with an error of its own, or is queued. */
const START_SECONDS = 15;
const POLL_MILLISECONDS = 500;

runStep<Goal, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  const { release, timeoutSeconds } = goal;
  if (isSkipped(release.name)) return;
  const kube = new Kube(secrets.kube);
  let revision = await awaitRevision(kube, goal);
  if (!revision) return;

  const { version, manifest = '' } = revision;
  const workloads = new RenderedChart(manifest, release.namespace).gated();
  const causes = new Causes(kube);
  // Hooks before, the pods, and hooks after: each gets the whole timeout.
  const deadline = Date.now() + 3 * timeoutSeconds * 1000;
  while (isPending(revision) && Date.now() < deadline) {
    await sleep(POLL_MILLISECONDS * (1 + Math.min(workloads.length, 5)));
    revision = await revisionOf(kube, release, version);
    // Once a rollback has begun, the newest pods are the old ones.
    if (isPending(revision)) for (const workload of workloads) await causes.look(workload);
  }

  // A first install that fails atomically takes its record with it.
  if (revision && !/^(failed|uninstall)/.test(revision.info.status)) return;
  // Failing also has this step run again with the next attempt.
  throw new EvenkeelError(
    [
      `Release ${release.name} did not roll out.`,
      ...causes.lines,
      "Mend the cause and apply again. Helm's own error says what it left running.",
    ].join('\n'),
  );
});

/** The revision that this apply makes, unless it is over already or never begins. */
async function awaitRevision(kube: Kube, { release, inputs }: Goal): Promise<Revision | undefined> {
  for (const deadline = Date.now() + START_SECONDS * 1000; Date.now() < deadline; await sleep(POLL_MILLISECONDS)) {
    const revision = await latestRevision(kube, release);
    if (inputsIn(revision?.manifest ?? '') !== inputs) continue;
    if (isPending(revision)) return revision;
    if (revision?.info.status === 'deployed') break;
  }
  return undefined;
}

function isPending(revision: Revision | undefined): boolean {
  return revision?.info.status.startsWith('pending') ?? false;
}
