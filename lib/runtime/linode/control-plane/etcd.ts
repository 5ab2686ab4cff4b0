// etcd is closed to all but the cluster, so etcdctl runs there, in a pod beside a member.
import { randomBytes } from 'node:crypto';
import { EvenkeelError } from '../../../util/errors';
import type { Kube } from '../../kube/client';
import type { V1Pod } from '../../kube/objects';
import { pathOf, SYSTEM } from '../../kube/paths';
import { put } from '../../kube/put';
import { waitWhile } from '../../progress';

const PKI = '/etc/kubernetes/pki/etcd';
const POD_SECONDS = 60;
const ACCOUNT_SECONDS = 120;

class NotRun extends EvenkeelError {}

export interface EtcdMember {
  readonly id: string;
  /** The name is empty until the member has first started. */
  readonly name: string;
  readonly address: string;
  readonly votes: boolean;
  readonly healthy: boolean;
}

/** Lists etcd's members. etcdctl runs on the node of the etcd pod `beside`, and from the same image. */
export async function etcdMembers(kube: Kube, beside: V1Pod): Promise<EtcdMember[]> {
  const [list, health] = await Promise.all([
    etcdctl(kube, beside, ['member', 'list']),
    etcdctl(kube, beside, ['endpoint', 'health', '--cluster']),
  ]);
  const members = parseMembers(list, health);
  if (members.length === 0)
    throw new EvenkeelError(`etcd on ${beside.spec?.nodeName} did not list its members: ${list.trim().slice(-300)}`);
  return members;
}

export function parseMembers(list: string, health: string): EtcdMember[] {
  const rows = list.matchAll(/^([0-9a-f]+), \w+, (.*?), https:\/\/([\d.]+):2380, .*, (true|false)$/gm);
  return Array.from(rows, ([, id = '', name = '', address = '', learner]) => ({
    id,
    name,
    address,
    votes: learner === 'false',
    healthy: health.includes(`https://${address}:2379 is healthy`),
  }));
}

export async function removeMember(kube: Kube, beside: V1Pod, { id, name }: EtcdMember): Promise<void> {
  let said = '';
  const pending = async () => {
    said = await etcdctl(kube, beside, ['member', 'remove', id]);
    // etcd refuses while it doubts the quorum, as it does for a few seconds after a member has joined.
    return /removed from cluster|member not found/.test(said)
      ? undefined
      : `Asking etcd again to remove ${name || id}.`;
  };
  await waitWhile(pending, {
    timeoutSeconds: 90,
    onTimeout: () => `etcd will not remove ${name || id}: ${said.trim().slice(-300)}`,
  });
}

/** No pod is admitted without its service account, and a new control plane serves before it has made the default one. */
function awaitServiceAccount(kube: Kube): Promise<void> {
  const path = pathOf('ServiceAccount', { namespace: SYSTEM, name: 'default' });
  const pending = async () =>
    (await kube.get(path)) ? undefined : `Waiting for the service account ${SYSTEM}/default.`;
  return waitWhile(pending, {
    timeoutSeconds: ACCOUNT_SECONDS,
    onTimeout: (reason) =>
      `${reason} Gave up after ${ACCOUNT_SECONDS} s. See the log of kube-controller-manager, which makes it, and apply again.`,
  });
}

/** What etcdctl printed, whether or not it failed. */
function etcdctl(kube: Kube, beside: V1Pod, args: readonly string[]): Promise<string> {
  return runInPod(kube, beside, args).catch((error: unknown) => {
    // A kubelet that restarts while it starts a pod, as kubeadm has it do in a restore, may never run that pod.
    if (error instanceof NotRun) return runInPod(kube, beside, args);
    throw error;
  });
}

async function runInPod(kube: Kube, { spec }: V1Pod, args: readonly string[]): Promise<string> {
  const metadata = { namespace: SYSTEM, name: `evenkeel-etcdctl-${randomBytes(4).toString('hex')}` };
  const path = pathOf('Pod', metadata);
  const tls = [`--cacert=${PKI}/ca.crt`, `--cert=${PKI}/healthcheck-client.crt`, `--key=${PKI}/healthcheck-client.key`];
  await awaitServiceAccount(kube);
  await put(kube, pathOf('Pod', { namespace: SYSTEM }), {
    metadata,
    spec: {
      nodeName: spec?.nodeName,
      hostNetwork: true,
      restartPolicy: 'Never',
      automountServiceAccountToken: false,
      priorityClassName: 'system-node-critical',
      tolerations: [{ operator: 'Exists' }],
      volumes: [{ name: 'pki', hostPath: { path: PKI } }],
      containers: [
        {
          name: 'etcdctl',
          image: spec?.containers[0]?.image,
          command: ['etcdctl', '--endpoints=https://127.0.0.1:2379', ...tls, ...args],
          volumeMounts: [{ name: 'pki', mountPath: PKI, readOnly: true }],
        },
      ],
    },
  });
  try {
    const pending = async () => {
      const pod = await kube.get<V1Pod>(path);
      return pod?.status?.containerStatuses?.[0]?.state?.terminated
        ? undefined
        : `Asking etcd: ${args.slice(0, 2).join(' ')}.`;
    };
    await waitWhile(pending, {
      timeoutSeconds: POD_SECONDS,
      onTimeout: () => {
        throw new NotRun(
          `Node ${spec?.nodeName} did not run etcdctl in ${POD_SECONDS} s. Check that node, and apply again.`,
        );
      },
    });
    return await kube.text(`${path}/log`);
  } finally {
    await kube.delete(path, { gracePeriodSeconds: 0 });
  }
}
