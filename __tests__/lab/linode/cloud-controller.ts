import { sleep } from '../process';

/** Does the cloud controller's part during `apply`: once that is installed, and not before, nodes lose their taint. */
export async function withCloudController(linode, apply) {
  let applying = true;
  const initializing = (async () => {
    for (; applying; await sleep(3000)) {
      await linode
        .machines(/-cp-/)[0]
        ?.host.tryRun([
          ...['env', 'KUBECONFIG=/etc/kubernetes/admin.conf', 'sh', '-c'],
          'kubectl -n kube-system get daemonset ccm-linode && kubectl taint nodes --all node.cloudprovider.kubernetes.io/uninitialized-',
        ]);
    }
  })();
  return apply().finally(() => ((applying = false), initializing));
}
