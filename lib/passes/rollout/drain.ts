import { DRAIN_SECONDS, type RolloutSettings, SLEEP_VOLUME_NAME } from '../../contracts/settings';
import type { Fields } from '../../kubernetes/fields';
import type { KubeObject } from '../../kubernetes/kube-object';
import { hasDrain, undrained } from '../../kubernetes/safety';
import { escapeText } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import type { Module } from '../module';
import { IP_TARGET_DRAIN_SECONDS } from './aws-load-balancer';

const KUBERNETES_GRACE_SECONDS = 30;
const SLEEP_VOLUME = { name: SLEEP_VOLUME_NAME, mountPath: '/.evenkeel' };
const COPIED_SLEEP = `${SLEEP_VOLUME.mountPath}/sleep`;

export function drainSecondsFor({ drainSeconds }: RolloutSettings, ipTarget: boolean): number {
  return drainSeconds ?? (ipTarget ? IP_TARGET_DRAIN_SECONDS : DRAIN_SECONDS);
}

/** Holds SIGTERM back until proxies have stopped sending to the pod. Sidecars wait too, since the server needs them. */
export function addDrain(module: Module, workload: KubeObject, pod: Fields, seconds: number): string | undefined {
  const hookless = undrained(pod);
  if (hasDrain(pod) || pod.all('containers').length === 0) return undefined;

  const grace = Number(pod.literal('terminationGracePeriodSeconds'));
  if (grace <= seconds) {
    const message = `${module.title(workload)} has a grace period of ${grace} s, too short for a ${seconds} s drain delay. Raise terminationGracePeriodSeconds, or requests will fail as pods stop.`;
    module.note('warning', workload.address, message);
    if (grace <= 1) return undefined;
    seconds = grace - 1;
  }
  if (!pod.has('terminationGracePeriodSeconds')) {
    pod.set('terminationGracePeriodSeconds', KUBERNETES_GRACE_SECONDS + seconds);
  }

  // The kubelet can sleep by itself, but the provider's typed resources have no field for that.
  const { sleepImage } = module.settingsOf(workload);
  if (sleepImage) pod.append('volumes', { name: SLEEP_VOLUME.name, emptyDir: {} });
  if (sleepImage) pod.append('initContainers', sleepCopier(sleepImage));
  for (const container of hookless) {
    if (sleepImage) container.append('volumeMounts', { ...SLEEP_VOLUME, readOnly: true });
    const command = [sleepImage ? COPIED_SLEEP : 'sleep', String(seconds)];
    const native = workload.isManifest && !sleepImage;
    container.ensure('lifecycle').set('preStop', native ? { sleep: { seconds } } : { exec: { command } });
  }
  return `${seconds} s before SIGTERM${workload.isManifest || sleepImage ? '' : ", by the image's sleep"} (drain)`;
}

/** Fit for namespaces that enforce the restricted Pod Security level, or a quota. */
function sleepCopier(image: string): JsonObject {
  const size = { cpu: '10m', memory: '16Mi' };
  return {
    name: SLEEP_VOLUME.name,
    image: escapeText(image),
    command: ['cp', '/bin/sleep', COPIED_SLEEP],
    volumeMounts: [SLEEP_VOLUME],
    resources: { requests: size, limits: { ...size, cpu: '500m' } },
    securityContext: {
      allowPrivilegeEscalation: false,
      capabilities: { drop: ['ALL'] },
      runAsNonRoot: true,
      runAsUser: 65534,
      seccompProfile: { type: 'RuntimeDefault' },
    },
  };
}
