import type { HoldGoal } from '../../core/adoption';
import type { KubeConnection } from '../../core/connection';
import { Kube } from '../kube/client';
import { heldFor, holdPods } from '../kube/held-pods';
import type { V1Deployment } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { servicesSelecting } from '../kube/retire';
import { say } from '../progress';
import { runStep } from '../runtime';

runStep<HoldGoal, { kube: KubeConnection }>(async ({ goal, secrets }) => {
  const kube = new Kube(secrets.kube);
  const deployment = await kube.get<V1Deployment>(pathOf('Deployment', goal));
  if (!deployment || !(await needsHolding(kube, deployment))) return;
  await holdPods(kube, deployment);
  say(`The pods of Deployment ${goal.name} have no preStop hook. They will leave their Services before they stop.`);
});

async function needsHolding(kube: Kube, deployment: V1Deployment): Promise<boolean> {
  const { metadata, spec, status } = deployment;
  if (!spec?.selector.matchLabels || spec.template.spec?.containers.every(({ lifecycle }) => lifecycle?.preStop))
    return false;
  if ((await heldFor(kube, 'ReplicaSet', deployment)).length > 0) return true;
  if (spec.paused || !status?.readyReplicas) return false;
  const pod = { metadata: { namespace: metadata?.namespace, labels: spec.template.metadata?.labels } };
  return (await servicesSelecting(kube, pod)).length > 0;
}
