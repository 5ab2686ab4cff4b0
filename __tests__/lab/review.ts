import { review } from '../../lib/review';
import { parsePlan } from '../../lib/review/plan';

/** What `evenkeel review` says of a plan, as `terraform show -json` gave it. */
export const reviewOf = (plan, allow = []) => review(parsePlan(JSON.stringify(plan), 'plan.json'), allow);

/**
 * Holds `evenkeel review` to what happens. `apply` reviews a plan and applies it, and checks that the predicted restarts
 * are exactly those that `restarted` then gives. `agreesWith` checks the verdicts so far against the measured failures.
 */
export function reviewed(tf, watch) {
  const reviews = [];
  const tryApply = async (args = [], env = {}) => {
    const verdicts = reviewOf(await tf.plan(args, env));
    reviews.push(verdicts);
    const restarted = await watch();
    const result = await tf.tryApply(['plan.bin'], env);
    const seen = await restarted();
    const possible = verdicts.changes.flatMap(({ mayRestart = [] }) => mayRestart.map(withoutPlace));
    const [predicted, unforeseen] = [lostBy(verdicts), seen.filter((id) => !possible.includes(id))];
    // An apply that fails has done only part of its plan.
    if (result.code === 0) expect(unforeseen).toEqual(predicted);
    else expect(predicted).toEqual(expect.arrayContaining(unforeseen));
    return { ...result, review: verdicts, restarted: seen };
  };
  return {
    tryApply,
    async apply(args = [], env = {}) {
      const result = await tryApply(args, env);
      if (result.code !== 0) throw new Error(result.output);
      return result;
    },
    agreesWith({ failed }) {
      expect(reviews).not.toEqual([]);
      const alarms = reviews
        .splice(0)
        .flatMap(({ changes }) => changes.filter(({ verdict }) => verdict === 'downtime'));
      if (failed > 0) expect(alarms).not.toEqual([]);
      else expect(alarms).toEqual([]);
    },
  };
}

const withoutPlace = (id) => id.replace(/\/.*\//, '/');

/** What restarts, and the workloads that are deleted outright. */
function lostBy({ restarts, changes }) {
  const deleted = changes.flatMap(({ cause }) => /^(Pod|Deployment) \S+(?= is deleted)/.exec(cause)?.[0] ?? []);
  return [...restarts.map(withoutPlace), ...deleted.map((title) => title.replace(' ', '/'))].sort();
}

/** For `reviewed`: the workloads of a namespace that have lost a pod. */
export const podsIn = (space) => async () => {
  const running = async () => (await space.get('pods')).items.filter(({ metadata }) => !metadata.deletionTimestamp);
  const before = await running();
  return async () => {
    const after = (await running()).map(({ metadata }) => metadata.uid);
    return [...new Set(before.filter(({ metadata }) => !after.includes(metadata.uid)).map(ownerOf))].sort();
  };
};

/** A pod that was taken from its Deployment has no owner left, but still the name that its ReplicaSet gave it. */
function ownerOf({ metadata: { name, generateName } }) {
  return generateName ? `Deployment/${generateName.replace(/-\w+-$/, '')}` : `Pod/${name}`;
}

/** For `reviewed`: the containers that have been replaced or started again. */
export const containersOn = (hosts) => async () => {
  const before = await hosts.containers();
  return async () => {
    const after = await hosts.containers();
    const changed = Object.keys(before).filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
    // A killed roll leaves a member's containers under names of their own.
    return [...new Set(changed.map((name) => `Container/${name.replace(/\.evenkeel-\w+$/, '')}`))].sort();
  };
};
