import type { HandoverGoal } from '../../contracts/handover';
import type { V1Pod } from '../kube/objects';
import { controllerOf } from '../kube/pods';

/** Whether a running pod is one that the configuration used to declare. */
export function isFormerPod(pod: V1Pod, { pods, siblings }: HandoverGoal): boolean {
  const { name = '', namespace, labels = {}, managedFields = [] } = pod.metadata ?? {};
  if (controllerOf(pod) || pod.spec?.restartPolicy !== 'Always') return false;
  if (pods.some((declared) => declared.namespace === namespace && declared.name === name)) return true;
  return (
    siblings !== undefined &&
    new RegExp(`^${siblings.namePattern}$`).test(name) &&
    Object.entries(siblings.labels).every(([key, value]) => labels[key] === String(value)) &&
    managedFields.some(({ manager }) => /^(HashiCorp|Terraform)$/.test(manager ?? '')) &&
    pod.metadata?.annotations?.['evenkeel/convert-pods'] !== 'false'
  );
}
