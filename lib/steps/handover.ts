import { claimedPods, claimPods } from '../runtime/handover/claim';
import { retirePods, stopPods } from '../runtime/handover/retire';
import { Kube } from '../runtime/kube/client';
import { deletePods } from '../runtime/kube/retire';
import { runStep } from '../runtime/step';

runStep('handover', async ({ goal, secrets, phase }) => {
  const kube = new Kube(phase === 'destroy' ? goal.connection : secrets.kube);
  if (phase === 'destroy') return deletePods(kube, await claimedPods(kube, goal));
  await claimPods(kube, goal);
  if (goal.action === 'stop') await stopPods(kube, await claimedPods(kube, goal));
  if (goal.action === 'retire') await retirePods(kube, await claimedPods(kube, goal), goal.drainSeconds, goal.traffic);
});
