import { checkReleases } from '../runtime/probes/guarded';
import { checkOf, passCheck, placeOf } from '../runtime/probes/health-check';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

runStep('health-check', async ({ goal, secrets: { kube = {}, headers, releases = [] } }) => {
  const title = `Health check ${goal.name}`;
  await checkReleases(goal.name, releases, () => passCheck(title, checkOf(goal, headers), placeOf(goal, kube)));
  say(`${title}: passed`);
});
