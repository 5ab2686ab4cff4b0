import type { KubeObject } from '../../kubernetes/kube-object';
import {
  isRecreated,
  type Obstacle,
  obstacleToRunningTwice,
  podCount,
  surges,
  whyAllStop,
} from '../../kubernetes/safety';
import { literalText } from '../../terraform/template';
import type { Module } from '../module';

export function obstacleOf(module: Module, workload: KubeObject): Obstacle | undefined {
  const { canRunTwice } = module.settingsOf(workload);
  if (canRunTwice === false) return { reason: 'evenkeel/can-run-twice is "false"', certain: true };
  if (canRunTwice || !workload.pod) return undefined;
  return obstacleToRunningTwice(workload.pod, (name) => {
    const modes = module.resolve(module.named('PersistentVolumeClaim', name, workload)[0]?.spec?.get('accessModes'));
    const known = Array.isArray(modes) ? modes.map((mode) => literalText(module.resolve(mode))) : [undefined];
    return known.every((mode) => mode !== undefined) ? known : undefined;
  });
}

const ALL_STOP = {
  Recreate: 'uses the Recreate strategy: each restart is downtime.',
  replicas: 'has one pod, and stops it before starting the next: each restart is downtime.',
  maxUnavailable: 'may stop all its pods before a new one starts. Set maxUnavailable to 0, and maxSurge above 0.',
};

/** Makes a Deployment start its new pod first, or says why it cannot. Returns the default that it set. */
export function chooseStrategy(
  module: Module,
  workload: KubeObject,
  skip: boolean,
  autoscaler?: KubeObject,
): string | undefined {
  const { kind, spec } = workload;
  const warn = (message: string) =>
    void module.note('warning', workload.address, `${module.title(workload)} ${message}`);
  const { fewest, most } = podCount(spec, autoscaler?.spec);
  const obstacle = kind === 'Deployment' && !isRecreated(spec) ? obstacleOf(module, workload) : undefined;
  const forbidden = module.settingsOf(workload).canRunTwice === false;
  const override = 'If two copies can run at once, annotate it evenkeel/can-run-twice: "true".';

  // Even with no surge, a rolling update starts a pod while the one before it is still stopping.
  if (obstacle && (forbidden || (!spec?.has('strategy') && !skip))) {
    if (skip || spec?.isOpaque('strategy'))
      return warn(`will run twice in a rollout, though ${obstacle.reason}. Give it the Recreate strategy.`);
    if (!forbidden && !module.formerAddresses.has(workload.address) && !(obstacle.certain && most === 1)) {
      return warn(`keeps Kubernetes' own strategy, because ${obstacle.reason}. ${override}`);
    }
    spec?.set('strategy', { type: 'Recreate' });
    return warn(`gets the Recreate strategy, because ${obstacle.reason}: each restart is downtime. ${override}`);
  }
  const stop = whyAllStop(kind, spec, fewest);
  if (stop) return warn(ALL_STOP[stop]);
  if (kind !== 'Deployment' || !spec || spec.isOpaque('strategy') || !surges(spec)) return undefined;

  const strategy = spec.at('strategy');
  const chosen = strategy?.isOpaque('rollingUpdate') || strategy?.at('rollingUpdate')?.has('maxUnavailable');
  if (skip || obstacle || chosen || (strategy?.has('type') && !strategy.literal('type'))) return undefined;

  spec.ensure('strategy').set('type', 'RollingUpdate');
  const rolling = spec.ensure('strategy').ensure('rollingUpdate');
  rolling.set('maxUnavailable', workload.isManifest ? 0 : '0');
  if (!rolling.has('maxSurge')) rolling.set('maxSurge', '25%');
  return 'new pod first (surge)';
}
