import { nameOf } from '../../cutover/nodes';
import type { Kube } from '../../kube/client';
import type { V1Node, V1Pod } from '../../kube/objects';
import { pathOf, SYSTEM } from '../../kube/paths';
import { isReady } from '../../kube/pods';
import { waitWhile } from '../../progress';
import { etcdMembers, type EtcdMember } from './etcd';
import type { Member } from './next-move';

const STATIC_PODS = 4;
const SEARCH_SECONDS = 180;

export interface Present extends Member {
  readonly node?: V1Node;
  readonly etcd?: EtcdMember;
}

export const staticPods = (kube: Kube): Promise<V1Pod[]> =>
  kube.list<V1Pod>(pathOf('Pod', { namespace: SYSTEM }), { labelSelector: 'tier=control-plane' });

export const controlPlaneNodes = (kube: Kube): Promise<V1Node[]> =>
  kube.list<V1Node>(pathOf('Node'), { labelSelector: 'node-role.kubernetes.io/control-plane' });

/**
 * What a node that was told to retire says of its API server: `ended` once that has no client left. The program on an
 * older machine says `true` instead, as soon as the server has stopped listening.
 */
export const stopStateOf = (node?: V1Node): string | undefined => node?.metadata?.annotations?.['evenkeel/stopped'];

export function isServing(pods: readonly V1Pod[], name: string): boolean {
  return pods.filter((pod) => pod.spec?.nodeName === name && isReady(pod)).length >= STATIC_PODS;
}

/** Fails unless the node's kubelet answers. A dead node looks Ready for most of a minute. */
async function ifAlive(kube: Kube, name?: string): Promise<void> {
  const { status } = await kube.send('GET', `${pathOf('Node', { name })}/proxy/healthz`);
  if (status !== 200) throw new Error(`HTTP ${status}`);
}

export function someAnswers(kube: Kube, nodes: readonly V1Node[]): Promise<boolean> {
  return Promise.any(nodes.map((node) => ifAlive(kube, nameOf(node)))).then(
    () => true,
    () => false,
  );
}

/** An etcd pod whose kubelet answers. A snapshot holds pods that look Ready, though their nodes are gone. */
export async function liveEtcd(kube: Kube, except?: string): Promise<V1Pod> {
  let found: V1Pod | undefined;
  const pending = async () => {
    const pods = (await staticPods(kube)).filter(
      (pod) => pod.metadata?.labels?.component === 'etcd' && pod.spec?.nodeName !== except && isReady(pod),
    );
    found = await Promise.any(pods.map((pod) => ifAlive(kube, pod.spec?.nodeName).then(() => pod))).catch(
      () => undefined,
    );
    return found ? undefined : 'Looking for a node that runs etcd.';
  };
  await waitWhile(pending, {
    timeoutSeconds: SEARCH_SECONDS,
    onTimeout: () =>
      `No node that runs etcd has answered in ${SEARCH_SECONDS} s. Check the control plane's kubelets, and apply again.`,
  });
  return found as V1Pod;
}

/** Everything that is a control-plane node, a member of etcd, or both. */
export async function survey(kube: Kube): Promise<Present[]> {
  const members = await etcdMembers(kube, await liveEtcd(kube));
  const [nodes, pods] = [await controlPlaneNodes(kube), await staticPods(kube)];
  const memberName = ({ name, address }: EtcdMember) => name || address;
  return [...new Set([...nodes.map(nameOf), ...members.map(memberName)])].sort().map((name) => {
    const node = nodes.find((one) => nameOf(one) === name);
    const etcd = members.find((one) => memberName(one) === name);
    const stopped = stopStateOf(node) !== undefined;
    return {
      name,
      node,
      etcd,
      stopped,
      votes: etcd?.votes === true,
      healthy: etcd?.healthy === true,
      serving: isServing(pods, name),
    };
  });
}
