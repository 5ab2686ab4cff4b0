import { gunzipSync } from 'node:zlib';
import { type GateGoal, type GateSecrets, RESTARTS } from '../../contracts/gate';
import { EvenkeelError, messageOf } from '../../util/errors';
import { ownCopies } from '../copies/owners';
import { awaitRollout, fetchWorkload } from '../gate/await-rollout';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import { type V1PodTemplateSpec } from '../kube/objects';
import { say, waitWhile } from '../progress';
import { changesBetween, editedInPlace } from './changes';
import { obstacleToGoingBack } from './obstacles';
import { restore } from './restore';
import { recordEnding, type Revision, revisionsOf } from './revisions';

export interface Undone {
  /** Whether the earlier revision's pods are all available. */
  readonly recovered: boolean;
  /** What was undone and what was not, a sentence to a line. */
  readonly report: string[];
}

/** Takes a workload from its current revision to a good one, and waits for that. `insteadOf` is for `catchUpAfterUndo`. */
export async function goBack(
  kube: Kube,
  goal: GateGoal,
  from: Revision,
  to: Revision,
  insteadOf?: string,
): Promise<Undone> {
  const title = `${goal.kind} ${goal.name}`;
  const changes = changesBetween(to.template, from.template).join(', ');
  // A rollout that failed has left the earlier pods running, so dropping the new ones takes nothing from users.
  const obstacle =
    from.outcome === 'failed-rollout' && to.available ? undefined : await obstacleToGoingBack(kube, from, to);
  if (obstacle)
    throw new EvenkeelError(`${title} was not undone, because ${obstacle}. Revert both in the code, and apply.`);
  if (!from.outcome?.startsWith('failed')) await recordEnding(kube, from, { outcome: 'undone' });
  say(`Taking ${title} back to revision ${to.number}.`);
  // This comes first, so that a kill cannot leave the old pods running with no sign that they are not what was asked for.
  await recordEnding(kube, to, { outcome: 'rolled-out', insteadOf });
  await recordEnding(kube, (await moveTo(kube, goal, to.template)) ?? to, { outcome: 'rolled-out', insteadOf });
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
 * After an undo, sees to it that the workload has the template that the code asks for, and tells whether it changed
 * anything. Terraform does not always: a plan that does not refresh misses an undo, and `kubernetes_manifest` keeps
 * whatever it finds in a field that it takes for the cluster's. The old pods would then pass in the release's name.
 */
export async function catchUpAfterUndo(
  kube: Kube,
  goal: GateGoal,
  [current, ...earlier]: readonly Revision[],
  { declared, template }: Partial<GateSecrets>,
): Promise<boolean> {
  const failed = earlier.find(({ outcome }) => outcome?.startsWith('failed'));
  if (template && current && (current.insteadOf ?? earlier[0]?.insteadOf)) {
    const { metadata, spec } = JSON.parse(gunzipSync(Buffer.from(template, 'base64')).toString()) as V1PodTemplateSpec;
    const restarts = Object.entries(current.template.metadata?.annotations ?? {}).filter(([key]) =>
      RESTARTS.includes(key),
    );
    const annotations = { ...Object.fromEntries(restarts), ...metadata?.annotations };
    await moveTo(kube, goal, { metadata: { ...metadata, annotations }, spec });
  } else if (failed && declared && current?.insteadOf === declared) {
    say(`${goal.kind} ${goal.name}: trying revision ${failed.number} again, which the last apply undid.`);
    await moveTo(kube, goal, failed.template);
  } else return false;
  return true;
}

/** Gives the template's revision, once that has become the newest. */
async function moveTo(kube: Kube, goal: GateGoal, template: V1PodTemplateSpec): Promise<Revision | undefined> {
  await restore(kube, goal.kind, goal, template);
  const { workload, revisions } = await settled(kube, goal);
  await ownCopies(kube, goal.kind, workload, revisions);
  return revisions[0];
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
