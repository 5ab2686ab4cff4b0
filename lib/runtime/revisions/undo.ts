import type { GateGoal } from '../../contracts/gate';
import { messageOf } from '../../util/errors';
import { ownCopies } from '../copies/owners';
import { awaitRollout, fetchWorkload } from '../gate/await-rollout';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import { say, waitWhile } from '../progress';
import { changesBetween, editedInPlace } from './changes';
import { restore } from './restore';
import { recordEnding, type Revision, revisionsOf } from './revisions';

export interface Undone {
  /** Whether the earlier revision's pods are all available. */
  readonly recovered: boolean;
  /** What was undone and what was not, a sentence to a line. */
  readonly report: string[];
}

/** Takes a workload from its current revision to a good one, and waits for that. `insteadOf` is for `redoIfUndone`. */
export async function goBack(
  kube: Kube,
  goal: GateGoal,
  from: Revision,
  to: Revision,
  insteadOf?: string,
): Promise<Undone> {
  const title = `${goal.kind} ${goal.name}`;
  const changes = changesBetween(to.template, from.template).join(', ');
  say(`Taking ${title} back to revision ${to.number}.`);
  // This comes first, so that a kill cannot leave the old pods running with no sign that they are not what was asked for.
  await recordEnding(kube, to, { outcome: 'rolled-out', insteadOf });
  await recordEnding(kube, await moveTo(kube, goal, to), { outcome: 'rolled-out', insteadOf });
  const { metadata } = await fetchWorkload(kube, goal);
  const message = `Went back from revision ${from.number} to ${to.number}, which undoes: ${changes}.`;
  await recordEvent(kube, goal.kind, metadata, { reason: 'RolloutUndone', type: 'Warning', message });

  const trouble = await awaitRollout(kube, goal, { quiet: true }).then(() => undefined, messageOf);
  const inPlace = editedInPlace(from.template, to.template).map(
    (config) =>
      `Not undone: the edit to ${config}. The old pods read it too, so revert it before one of them restarts. With rollout.versionConfig, config goes back with the pods.`,
  );
  return {
    recovered: !trouble,
    report: [
      trouble
        ? `${title} went back to revision ${to.number}, but has not recovered. ${trouble}`
        : `Undone: ${title} is back at revision ${to.number}, without this change: ${changes}.`,
      ...inPlace,
      'Not undone: anything outside its pods that came with the release, such as a migration or another workload.',
    ],
  };
}

/**
 * Puts a release back that a step has undone, if the code still asks for it and Terraform has not done so. A plan that
 * does not refresh misses an undo, and so does a manifest whose only change is a checksum. Without this, the old pods
 * would pass the gate in the release's name.
 */
export async function redoIfUndone(
  kube: Kube,
  goal: GateGoal,
  revisions: readonly Revision[],
  declared?: string,
): Promise<boolean> {
  const [current, ...earlier] = revisions;
  const failed = earlier.find(({ outcome }) => outcome?.startsWith('failed'));
  if (!failed || !declared || current?.insteadOf !== declared) return false;
  say(`${goal.kind} ${goal.name}: trying revision ${failed.number} again, which the last apply undid.`);
  await moveTo(kube, goal, failed);
  return true;
}

/** Gives the revision as it is once it has become the newest. */
async function moveTo(kube: Kube, goal: GateGoal, target: Revision): Promise<Revision> {
  await restore(kube, goal.kind, goal, target);
  const { workload, revisions } = await settled(kube, goal);
  await ownCopies(kube, goal.kind, workload, revisions);
  return revisions[0] ?? target;
}

/** A workload and its revisions, once its controller has seen its latest change. */
export async function settled(kube: Kube, goal: GateGoal) {
  let workload = await fetchWorkload(kube, goal);
  const isSeen = () => (workload.status?.observedGeneration ?? 0) >= (workload.metadata?.generation ?? 1);
  await waitWhile(
    async () => {
      if (!isSeen()) workload = await fetchWorkload(kube, goal);
      return isSeen() ? undefined : `Waiting for ${goal.kind} ${goal.name}: its controller has not seen the change.`;
    },
    {
      timeoutSeconds: goal.timeoutSeconds,
      intervalMilliseconds: 100,
      onTimeout: (reason) => `${reason} Check the controller manager, then apply again.`,
    },
  );
  return { workload, revisions: await revisionsOf(kube, goal.kind, workload) };
}
