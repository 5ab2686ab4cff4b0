import type { KubeObject } from '../../kubernetes/kube-object';
import { dependenciesOf } from '../graph';
import { dependOn, markComputed } from '../meta-arguments';
import type { Module } from '../module';
import { gateAddress, stepName } from './gates';
import { neverSurges, obstacleOf } from './strategy';

/**
 * The rollout that first adds a preStop hook would lose requests, since the old pods have none. So a step before
 * the change takes any such pods from their Deployment, and its gate retires them as new ones become available.
 */
export function holdOldPods(module: Module, deployment: KubeObject): void {
  const { body, name, namespace, spec } = deployment;
  const gate = module.resource(gateAddress(deployment));
  if (!gate || !spec || name === undefined || !canHold(module, deployment)) return;

  // The Deployment is paused from this step on, so the step waits for all that the Deployment waits for.
  const before = [...dependenciesOf(body)].filter(
    (address) => module.resource(address) ?? address.startsWith('module.'),
  );
  const hold = module.addStep(
    stepName('hold', deployment),
    {
      step: 'hold',
      covers: [deployment.address],
      goal: { name, namespace },
      secrets: { kube: module.connection(body) },
    },
    { ...deployment.repetition, ...(before.length > 0 && { depends_on: before }) },
  );
  dependOn(body, hold);
  if (deployment.isManifest) {
    // The provider rejects its own result if the Deployment is still paused after the change.
    spec.set('paused', false);
    markComputed(body, 'spec.paused');
  }
}

export function canHold(module: Module, deployment: KubeObject): boolean {
  const { spec, pod } = deployment;
  const containers = pod?.all('containers') ?? [];
  const hooked = containers.length > 0 && containers.every((container) => container.at('lifecycle')?.has('preStop'));
  const surges =
    !spec?.isOpaque('strategy') && spec?.at('strategy')?.literal('type') !== 'Recreate' && !neverSurges(deployment);
  const mayPause = spec?.has('paused') && spec.literal('paused') !== 'false';
  return (
    hooked && surges && !mayPause && !obstacleOf(module, deployment) && !module.formerAddresses.has(deployment.address)
  );
}
