import { parseDocument } from 'yaml';
import type { ControlPlaneGoal } from '../../../contracts/linode';
import { rolloutPending } from '../../../kubernetes/rollout-status';
import { minorOf, skewProblem, stepProblem } from '../../../kubernetes/version-skew';
import { EvenkeelError } from '../../../util/errors';
import { kubeletVersionOf, listNodes, nameOf } from '../../cutover/nodes';
import { planMoves, refuseIfBlocked } from '../../cutover/plan';
import { removedApisInUse } from '../../cutover/removed-apis';
import type { Kube } from '../../kube/client';
import type { V1ConfigMap, V1DaemonSet, V1Deployment, V1Node } from '../../kube/objects';
import { pathOf, SYSTEM } from '../../kube/paths';
import { put } from '../../kube/put';
import { say, waitWhile } from '../../progress';
import { adviceOn, nodeSecondsOf, surplusWorkers } from '../machines';
import { currentOrders, order } from '../orders';
import { controlPlaneNodes, staticPods } from './survey';

export const KUBE_PROXY = pathOf('DaemonSet', { namespace: SYSTEM, name: 'kube-proxy' });
const COREDNS = pathOf('Deployment', { namespace: SYSTEM, name: 'coredns' });
const KUBEADM_CONFIG = pathOf('ConfigMap', { namespace: SYSTEM, name: 'kubeadm-config' });

/** Why the cluster cannot go to `version`. Going back a minor version is allowed while a member is still on it. */
export function versionProblems(version: string, members: readonly string[], workers: readonly string[]): string[] {
  const lower = members.every((current) => minorOf(current) > minorOf(version));
  const problems = [
    ...members.map((current) => stepProblem(current, version)),
    lower ? `kubeadm cannot take a control plane from ${members[0]} down to ${version}.` : undefined,
    ...workers.map((current) => skewProblem(version, current)),
  ];
  return [...new Set(problems)].filter((problem) => problem !== undefined);
}

/** Refuses an upgrade that would stop half way, because of its versions or of pods that cannot move. */
export async function preflight(kube: Kube, goal: ControlPlaneGoal): Promise<void> {
  const [members, nodes] = [await controlPlaneNodes(kube), await listNodes(kube)];
  if (members.every((node) => kubeletVersionOf(node) === `v${goal.version}`)) return;
  const workers = nodes.filter((node) => !members.some((member) => nameOf(member) === nameOf(node)));
  const problems = versionProblems(goal.version, members.map(kubeletVersionOf), workers.map(kubeletVersionOf));
  if (problems.length > 0) {
    throw new EvenkeelError(
      ['The cluster is as it was. Put the version back and apply, which deletes the new machines:', ...problems].join(
        '\n- ',
      ),
    );
  }
  for (const { api, message } of await removedApisInUse(kube, goal.version)) say(`Warning: The API ${api} ${message}`);
  refuseIfBlocked((await planMoves(kube, surplusWorkers(nodes, goal.workers), goal.cutover)).blockers);
}

/**
 * From 1.33.12, 1.34.8, 1.35.5 and 1.36.1 on, a new API server reaches kubelets only through this binding. kubeadm
 * makes it in `init` and `upgrade`, and never in `join`.
 */
export async function letApiServersReachKubelets(kube: Kube): Promise<void> {
  const apiGroup = 'rbac.authorization.k8s.io';
  await put(kube, `/apis/${apiGroup}/v1/clusterrolebindings`, {
    metadata: { name: 'kubeadm:apiserver-kubelet-client' },
    roleRef: { apiGroup, kind: 'ClusterRole', name: 'system:kubelet-api-admin' },
    subjects: [{ apiGroup, kind: 'User', name: 'kube-apiserver-kubelet-client' }],
  });
}

/** A node that joins takes the control plane's version from here, whatever its own kubeadm is. */
export async function recordVersion(kube: Kube, version: string): Promise<void> {
  const document = parseDocument((await kube.get<V1ConfigMap>(KUBEADM_CONFIG))?.data?.ClusterConfiguration ?? '');
  if (document.get('kubernetesVersion') === `v${version}`) return;
  document.set('kubernetesVersion', `v${version}`);
  await kube.patch(KUBEADM_CONFIG, { data: { ClusterConfiguration: String(document) } });
}

/** Has kubeadm, on one member, upgrade the cluster's stored settings and roles, then CoreDNS and kube-proxy. */
export async function upgradeAddons(kube: Kube, goal: ControlPlaneGoal): Promise<void> {
  const [member] = goal.members;
  const timeoutSeconds = nodeSecondsOf(goal);
  const current = await kube.get<V1DaemonSet>(KUBE_PROXY);
  const upgraded = current?.spec?.template.spec?.containers[0]?.image?.endsWith(`:v${goal.version}`);
  // An order that still stands is from an apply that failed before the new pods were Ready.
  if (!member || !current || (upgraded && !(await currentOrders(kube)).upgradeAddons)) return;

  await forgetRetiredPods(kube);
  const node = () => kube.get<V1Node>(pathOf('Node', { name: member.name }));
  await order(kube, { upgradeAddons: (await node())?.metadata?.uid });
  const pending = async () => {
    if ((await node())?.metadata?.annotations?.['evenkeel/addons'] !== goal.version)
      return `Upgrading kube-proxy and CoreDNS from ${member.name}.`;
    const dns = await kube.get<V1Deployment>(COREDNS);
    const proxy = await kube.get<V1DaemonSet>(KUBE_PROXY);
    const dnsPending = dns && rolloutPending('Deployment', dns);
    const proxyPending = proxy && rolloutPending('DaemonSet', proxy);
    return dnsPending ? `CoreDNS: ${dnsPending}.` : proxyPending && `kube-proxy: ${proxyPending}.`;
  };
  await waitWhile(pending, {
    timeoutSeconds,
    intervalMilliseconds: 1000,
    onTimeout: (reason) => `Not done after ${timeoutSeconds} s. ${reason} ${adviceOn(member)}`,
  });
  await order(kube, { upgradeAddons: null });
}

/** A retired node's pods outlast it by about a minute, and while kubeadm sees an old API server it skips the add-ons. */
async function forgetRetiredPods(kube: Kube): Promise<void> {
  const members = (await controlPlaneNodes(kube)).map(nameOf);
  for (const { metadata, spec } of await staticPods(kube)) {
    if (!members.includes(spec?.nodeName ?? '')) await kube.delete(pathOf('Pod', metadata), { gracePeriodSeconds: 0 });
  }
}
