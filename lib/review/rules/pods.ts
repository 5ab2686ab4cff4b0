import type { HandoverGoal } from '../../contracts/handover';
import { recordIn } from '../../contracts/step';
import { changedKeys } from '../difference';
import { runningStep } from '../plan';
import { downtime, howLost, isLost, listed, noEffect, type Rule, safe } from '../verdict';
import { conditionsOf } from './traffic';

export const podRule: Rule = (change, { before, after, stepsFor }) => {
  const pod = before.objectOf(change);
  if (pod?.kind !== 'Pod') return undefined;
  const title = before.title(pod);
  const restarts = [before.id(pod)];

  const goals = stepsFor(change).map(({ goal }) => goal as Partial<HandoverGoal>);
  const actions = goals.map(({ action }) => action);
  if (change.action === 'forget' && actions.includes('stop')) {
    const cure = 'If two copies can run at once, annotate it evenkeel/can-run-twice: "true".';
    return { ...downtime(`${title} stops before its Deployment starts, because it cannot run twice.`, cure), restarts };
  }
  if (change.action === 'forget' && actions.includes('retire')) {
    const conditions = conditionsOf(pod, before, goals.find(({ traffic }) => traffic)?.traffic);
    return { ...safe(`${title} hands over to a Deployment, and stops once that serves. ${conditions}`), restarts };
  }

  const respecified =
    change.action === 'update' &&
    pod.isManifest &&
    changedKeys(pod.spec?.json, after.objectOf(change)?.spec?.json).includes('containers');
  if (!isLost(change) && !respecified)
    return change.action === 'update' ? noEffect(`${title} is updated, and keeps running.`) : undefined;
  const how = respecified ? 'restarts in place' : howLost(change);
  if (/^(Never|OnFailure)$/.test(pod.spec?.literal('restartPolicy') ?? '') && before.servicesOf(pod).length === 0) {
    return noEffect(`${title} ${how}. It runs once, and no Service selects it.`);
  }
  const cure = 'Let evenkeel synth turn it into a Deployment, which hands over with no gap.';
  return {
    ...downtime(`${title} ${how}, and a bare pod cannot roll.`, cure),
    ...(change.action !== 'delete' && { restarts }),
  };
};

/** After a failed handover the old pod is in no plan, and only its steps tell of it. */
export const resumedHandoverRule: Rule = (change, { plan, resumes }) => {
  const record = resumes(change) ? recordIn(change.after, 'handover') : runningStep(change, 'handover');
  if (record?.goal.action !== 'retire' || !Array.isArray(record.goal.pods as unknown)) return undefined;
  const { id, pods } = record.goal;
  if (plan.changes.every((other) => recordIn(other.after, 'handover')?.goal.id !== id || runningStep(other)))
    return undefined;
  const names = listed(pods.map(({ name }) => name ?? 'with a generated name'));
  return {
    ...safe(`A handover goes on: Pod ${names}, if it still runs, stops once its Deployment serves.`),
    mayRestart: pods.map(({ namespace, name }) => `Pod/${namespace}/${name}`),
  };
};
