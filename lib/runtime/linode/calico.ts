// Calico's operator and Typha tolerate every taint, so a cutover leaves them on the nodes that it empties.
import { rolloutPending } from '../../kubernetes/rollout-status';
import { staysBehind } from '../cutover/classify';
import { nameOf, podsOn } from '../cutover/nodes';
import { howToSkip, isSkipped } from '../gate/way-back';
import type { Kube } from '../kube/client';
import type { V1Deployment, V1Node, V1Pod } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { waitWhile } from '../progress';

const OPERATOR = { namespace: 'tigera-operator', name: 'tigera-operator' };
/** Typha hands its clients over slowly, within a grace period of 300 s. */
const TYPHA_SECONDS = 330;

export async function awaitOperator(kube: Kube, timeoutSeconds: number): Promise<void> {
  if (isSkipped(OPERATOR.name)) return;
  const pending = async () => {
    const operator = await kube.get<V1Deployment>(pathOf('Deployment', OPERATOR));
    const reason = operator && rolloutPending('Deployment', operator);
    return reason && `Calico's operator: ${reason}.`;
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: 1000,
    onTimeout: (reason) =>
      `${reason} Gave up after ${timeoutSeconds} s. See kubectl -n ${OPERATOR.namespace} describe pods.\n${howToSkip(OPERATOR.name)}`,
  });
}

/**
 * Stops Typha on a node whose kubelet is about to stop. Left running, it would keep its clients and tell them nothing,
 * and their new pods would get no network. It holds a host port while it stops, so its replacement goes elsewhere.
 */
export async function stopTypha(kube: Kube, node: V1Node): Promise<void> {
  const pending = async () => {
    const pods = (await podsOn(kube, [node])).filter(isTypha);
    for (const { metadata } of pods) if (!metadata?.deletionTimestamp) await kube.delete(pathOf('Pod', metadata));
    return pods.length > 0 ? `Waiting for Calico's Typha to leave ${nameOf(node)}.` : undefined;
  };
  await waitWhile(pending, {
    timeoutSeconds: TYPHA_SECONDS,
    intervalMilliseconds: 1000,
    onTimeout: (reason) => `${reason} Gave up after ${TYPHA_SECONDS} s. The node still serves. Apply again.`,
  });
}

const isTypha = (pod: V1Pod) => pod.metadata?.labels?.['k8s-app'] === 'calico-typha' && !staysBehind(pod);
