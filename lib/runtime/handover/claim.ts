// In a handover, a Deployment takes the place of bare pods, which Terraform forgets. A label finds them again.
import { HANDOVER_LABEL } from '../../contracts/gate';
import type { HandoverGoal } from '../../contracts/handover';
import type { Kube } from '../kube/client';
import type { V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { controllerOf } from '../kube/pods';
import { say } from '../progress';

/** Labels the bare pods that this handover must delete. */
export async function claimPods(kube: Kube, goal: HandoverGoal): Promise<void> {
  for (const pod of await podsInNamespaces(kube, goal)) {
    if (pod.metadata?.labels?.[HANDOVER_LABEL] || !isFormerPod(pod, goal)) continue;
    await kube.patch(pathOf('Pod', pod.metadata), { metadata: { labels: { [HANDOVER_LABEL]: goal.id } } });
    say(`Pod ${pod.metadata?.name} will hand over to a Deployment.`);
  }
}

export async function claimedPods(kube: Kube, goal: HandoverGoal): Promise<V1Pod[]> {
  return podsInNamespaces(kube, goal, { labelSelector: `${HANDOVER_LABEL}=${goal.id}` });
}

async function podsInNamespaces(kube: Kube, { pods }: HandoverGoal, query = {}): Promise<V1Pod[]> {
  const namespaces = [...new Set(pods.map(({ namespace }) => namespace))];
  const lists = namespaces.map((namespace) => kube.list<V1Pod>(pathOf('Pod', { namespace }), query));
  return (await Promise.all(lists)).flat();
}

/** Whether a running pod is one that the configuration used to declare. */
function isFormerPod(pod: V1Pod, { pods, siblings }: HandoverGoal): boolean {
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
