import type { KubeObject } from '../../kubernetes/kube-object';
import { obstacleToRunningTwice, type Obstacle } from '../../kubernetes/safety';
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

export function neverSurges({ spec }: KubeObject): boolean {
  return /^0%?$/.test(spec?.at('strategy', 'rollingUpdate')?.literal('maxSurge') ?? '');
}

/** Makes a Deployment start its new pod first, or says why it cannot. Returns the default that it set. */
export function chooseStrategy(module: Module, workload: KubeObject, skip: boolean): string | undefined {
  const { spec } = workload;
  const warn = (message: string) =>
    void module.note('warning', workload.address, `${module.title(workload)} ${message}`);
  const single = !spec?.has('replicas') || spec.literal('replicas') === '1';
  if (workload.kind === 'StatefulSet' && single) {
    return warn('has one pod, and stops it before starting the next: each restart is downtime.');
  }
  if (workload.kind !== 'Deployment' || !spec || spec.isOpaque('strategy')) return undefined;

  const type = spec.at('strategy')?.literal('type');
  const limits = spec.at('strategy', 'rollingUpdate');
  const obstacle = obstacleOf(module, workload);
  const override = 'If two copies can run at once, annotate it evenkeel/can-run-twice: "true".';
  if (obstacle && !spec.has('strategy') && !skip) {
    const wasPod = module.formerAddresses.has(workload.address);
    const forbidden = module.settingsOf(workload).canRunTwice === false;
    if (!wasPod && !forbidden && !(obstacle.certain && single)) {
      return warn(`keeps Kubernetes' own strategy, because ${obstacle.reason}. ${override}`);
    }
    spec.set('strategy', { type: 'Recreate' });
    return warn(`gets the Recreate strategy, because ${obstacle.reason}: each restart is downtime. ${override}`);
  }
  if (type === 'Recreate') return warn('uses the Recreate strategy: each restart is downtime.');

  if (neverSurges(workload) || limits?.has('maxUnavailable')) {
    const stopsFirst = neverSurges(workload) || /^([1-9]\d*|100%)$/.test(limits?.literal('maxUnavailable') ?? '');
    return single && stopsFirst
      ? warn('may stop its only pod first. Set maxUnavailable to 0, and maxSurge above 0.')
      : undefined;
  }
  const strategy = spec.at('strategy');
  if (skip || obstacle || strategy?.isOpaque('rollingUpdate') || (strategy?.has('type') && !type)) return undefined;

  spec.ensure('strategy').set('type', 'RollingUpdate');
  const rolling = spec.ensure('strategy').ensure('rollingUpdate');
  rolling.set('maxUnavailable', workload.isManifest ? 0 : '0');
  if (!rolling.has('maxSurge')) rolling.set('maxSurge', '25%');
  return 'new pod first (surge)';
}
