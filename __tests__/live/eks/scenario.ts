// What the scenarios for each kind of pool share: workloads that are hard to move, load on them, and a kill.
import { killApply } from '../../lab/kill';
import { report, until } from '../../lab/process';
import { reviewOf } from '../../lab/review';

const SERVICES = ['slow', 'db'];
export const MID_CUTOVER = /slow has 0 of 1 pods/;

/** A single replica that is slow to start, and a StatefulSet whose volumes are in one zone. Neither has a preStop hook. */
export async function startWorkloads({ space }) {
  await space.apply(space.web('slow', {}, { startSeconds: 4 }), space.stateful('db', ['us-east-1a', 'us-east-1a']));
  await space.settled();
}

export async function synth(lab) {
  await lab.evenkeel('synth');
  await lab.tf.init();
}

/** Nothing gets to tidy up. */
export async function killApplyAt(lab, moment) {
  const running = lab.tf.startApply();
  const { child, seen } = running;
  await until(String(moment), () => child.exitCode !== null || moment.test(seen.output), 600);
  expect(seen.output).toMatch(moment);
  await killApply(running);
}

/** The sentences of a review that finds no downtime. */
export async function reviewed(lab) {
  const { changes } = reviewOf(await lab.tf.plan());
  expect(changes.filter(({ verdict }) => verdict === 'downtime')).toEqual([]);
  return changes.map(({ cause }) => cause).join('\n');
}

/** Runs `change` under load. It must cost no request, leave nothing behind, and end with an empty plan. */
export async function losesNothing(lab, what, change) {
  const { space } = lab;
  lab.state.calls.length = 0;
  const load = await space.underLoad(SERVICES, change);
  report(`${what}: ${load.failed} of ${load.ok + load.failed} failed`);
  expect(load.errors).toEqual([]);
  await space.settled();
  expect([await space.leftovers(), await lab.tf.changes()]).toEqual([[], []]);
}

/** One apply that is killed in mid-cutover, and a second that finishes. */
export async function killedAndFinished(lab) {
  await killApplyAt(lab, MID_CUTOVER);
  await lab.tf.apply();
}
