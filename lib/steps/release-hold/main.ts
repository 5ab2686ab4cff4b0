import type { KubeConnection } from '../../core/connection';
import type { Release } from '../../core/release-job';
import type { RolloutSettings } from '../../core/settings';
import { addRolloutDefaults } from '../../passes/defaults';
import { canHold } from '../../passes/hold';
import { isSkipped } from '../gate/way-back';
import { latestRevision } from '../helm/release-record';
import { RenderedChart } from '../helm/rendered-chart';
import { Kube } from '../kube/client';
import { holdIfHookless } from '../kube/held-pods';
import { runStep } from '../runtime';

interface Goal {
  readonly release: Release;
  readonly settings: RolloutSettings;
}

runStep<Goal, { kube: KubeConnection }>(async ({ goal: { release, settings }, secrets }) => {
  // Only the gate undoes a hold.
  if (isSkipped(release.name)) return;
  const kube = new Kube(secrets.kube);
  const installed = await latestRevision(kube, release, 'status=deployed');
  // What the defaults make of the installed revision tells which Deployments are about to get a hook.
  const { module } = new RenderedChart(installed?.manifest ?? '', release.namespace, settings);
  addRolloutDefaults(module);
  for (const deployment of module.objects('Deployment')) {
    if (module.settingsOf(deployment).gate === false || !canHold(module, deployment)) continue;
    await holdIfHookless(kube, { namespace: module.show(deployment.namespace), name: module.show(deployment.name) });
  }
});
