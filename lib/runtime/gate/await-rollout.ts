import type { GateGoal } from '../../contracts/gate';
import { rolloutPending } from '../../kubernetes/rollout-status';
import { EvenkeelError } from '../../util/errors';
import type { Kube } from '../kube/client';
import { recordEvent } from '../kube/events';
import { notThere } from '../kube/missing';
import type { V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { say, waitWhile } from '../progress';
import { diagnose, restartStuckPods } from './diagnose';
import type { Fault } from './faults';
import { newHookFailures, sleepsByImage } from './hooks';
import { lastLogLines } from './logs';
import { Patience } from './patience';
import { podsOf, type AnyWorkload } from './revision';
import { howToSkip, wayBack } from './way-back';

const POLL_MILLISECONDS = 250;
const DIAGNOSE_MILLISECONDS = 1500;
/** With no probe, a crashing container counts as ready each time that it starts. */
const STEADY_SECONDS = 10;
/** Healthy pods fail their probes while they start, so for this long that is not worth telling. */
const STARTING_SECONDS = 30;

/** A rollout that did not complete, as against a step that could not do its work. */
export class RolloutFailure extends EvenkeelError {
  constructor(
    /** The cause and the evidence, with no advice. */
    readonly finding: string,
    advice: readonly string[],
  ) {
    super([finding, ...advice].join('\n'));
  }
}

interface Options {
  /** What to do about a failure. */
  readonly advice?: () => Promise<string>;
  /** For a rollout that undoes another: it gives no advice, and reports no success. */
  readonly quiet?: boolean;
}

/** Waits until a workload's rollout is complete, or throws with its cause and what to do next. */
export async function awaitRollout(kube: Kube, goal: GateGoal, options: Options = {}): Promise<void> {
  const { advice = () => wayBack(kube, goal), quiet } = options;
  const { kind, name, timeoutSeconds } = goal;
  const title = `${kind} ${name}`;

  let workload = await fetchWorkload(kube, goal);
  let old: V1Pod[] = [];
  let fault: Fault | undefined;
  let diagnosedAt = 0;
  const patience = new Patience(goal.patienceSeconds);
  const unstuck = new Set<string>();

  const fail = async (cause: string): Promise<never> => {
    await recordEvent(kube, kind, workload.metadata, { reason: 'RolloutFailed', type: 'Warning', message: cause });
    const logs = fault?.logs ? [await lastLogLines(kube, fault.logs)] : [];
    const finding = [`${title} did not roll out: ${cause.replace(/\.$/, '')}.`, ...logs].join('\n');
    throw new RolloutFailure(finding, quiet ? [] : [await advice(), howToSkip(name)]);
  };

  await restartStuckPods(kube, kind, workload);
  await waitWhile(
    async () => {
      workload = await fetchWorkload(kube, goal);
      const pending = rolloutPending(kind, workload);
      if (!pending) {
        const pods = await podsOf(kube, kind, workload);
        old = pods.old;
        return pods.current.some(justRestarted) ? `Waiting for ${title}: a container has just restarted.` : undefined;
      }
      if (
        workload.status?.observedGeneration === workload.metadata?.generation &&
        Date.now() - diagnosedAt > DIAGNOSE_MILLISECONDS
      ) {
        fault = await diagnose(kube, kind, workload, unstuck);
        diagnosedAt = Date.now();
        const overdue = patience.overdue(fault);
        if (overdue) await fail(overdue.message);
      }
      const shown = fault?.type === 'slow' && patience.secondsOf(fault) < STARTING_SECONDS ? undefined : fault;
      return `Waiting for ${title}: ${pending}${shown ? `; ${shown.message.replace(/\.$/, '')}` : ''}.`;
    },
    {
      timeoutSeconds,
      intervalMilliseconds: POLL_MILLISECONDS,
      onTimeout: () =>
        fail(
          `after ${timeoutSeconds} s, ${fault?.message ?? rolloutPending(kind, workload) ?? 'its containers keep restarting'}`,
        ),
    },
  );

  if (quiet) return;
  await checkHooks(kube, goal, workload, old);
  // The OnDelete strategy and a partition count as complete with old pods still there.
  const kept = kind === 'Deployment' ? 0 : old.filter(({ metadata }) => !metadata?.deletionTimestamp).length;
  const rest = `${kept} of its pods keep their old template until they are deleted, or its partition is lowered.`;
  const message = kept > 0 ? rest : 'Every pod is new and available.';
  await recordEvent(kube, kind, workload.metadata, { reason: 'RolloutComplete', message });
  say(kept > 0 ? `${title} is updated, but ${rest}` : `${title} has rolled out.`);
}

/** `gateName` is the name by which the step that asks is skipped. */
export async function fetchWorkload(
  kube: Kube,
  { kind, name, namespace, uid }: GateGoal,
  gateName = name,
): Promise<AnyWorkload> {
  const workload = await kube.get<AnyWorkload>(pathOf(kind, { namespace, name }));
  if (workload && (!uid || workload.metadata?.uid === uid)) return workload;
  throw notThere(kube, `The ${kind} ${namespace}/${name} that Terraform applied`, howToSkip(gateName));
}

function justRestarted({ status }: V1Pod): boolean {
  const since = Date.now() - STEADY_SECONDS * 1000;
  return (status?.containerStatuses ?? []).some(
    ({ restartCount, state }) =>
      restartCount > 0 && new Date(state?.running?.startedAt ?? Date.now()).getTime() > since,
  );
}

async function checkHooks(
  kube: Kube,
  { kind, name }: GateGoal,
  workload: AnyWorkload,
  old: readonly V1Pod[],
): Promise<void> {
  const pods = await newHookFailures(kube, kind, workload, old);
  if (pods.length === 0) return;
  const what = `${kind} ${name} has rolled out, but the preStop hook failed in ${pods.join(', ')}, so requests may have failed as pods stopped.`;
  if (!sleepsByImage(workload)) return say(`Warning: ${what}`);
  throw new EvenkeelError(
    `${what}\nIf an image has no sleep, set rollout.sleepImage (evenkeel/sleep-image) to one that has, such as busybox:1.37-musl. Applying again goes on without it.`,
  );
}
