// Runs beside an upgrade. Helm waits in silence, and an atomic rollback deletes the pods that would show the cause.
import { isSkipped } from '../runtime/gate/way-back';
import { awaitRevision, causesOfFailure } from '../runtime/helm/watch';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';
import { EvenkeelError } from '../util/errors';

runStep('release-watch', async ({ goal, secrets }) => {
  const { release, timeoutSeconds } = goal;
  if (isSkipped(release.name) && !goal.copies) return;
  const kube = new Kube(secrets.kube);
  const revision = await awaitRevision(kube, goal);
  const causes = revision && (await causesOfFailure(kube, release, revision, timeoutSeconds));
  if (!causes) return;
  // Failing also has this step run again with the next attempt.
  throw new EvenkeelError(
    [
      `Release ${release.name} did not roll out.`,
      ...causes,
      "Mend the cause and apply again. Helm's own error says what it left running.",
    ].join('\n'),
  );
});
