import { sharedCluster } from './cluster';
import { KUBECONFIG, kubectl } from './control-plane';
import { movers, OWNER, ZONE } from './movers';
import { addressOf } from './network';
import { startNode } from './node';
import { start } from './process';
import { EVENKEEL } from './terraform';

/** Blue and green nodes of one test's own on the shared cluster, one of each colour in each zone. */
export async function colouredNodes(zones, firstOctet = 30) {
  await sharedCluster();
  const space = await movers(addressOf(11));
  const nodes = [];
  for (const colour of ['blue', 'green']) {
    for (const zone of zones) {
      const labels = { [OWNER]: space.name, [ZONE]: zone, colour };
      const kubeletFlags = [`--register-with-taints=${OWNER}=${space.name}:NoSchedule`];
      nodes.push(
        await startNode({ name: `${colour}-${zone}`, octet: firstOctet + nodes.length, labels, kubeletFlags }),
      );
    }
  }
  for (const node of nodes) await node.ready();
  const selector = (colour) => `${OWNER}=${space.name},colour=${colour}`;
  const cutoverWith =
    (kubeconfig) =>
    (from, to, ...flags) =>
      start([process.execPath, EVENKEEL, 'cutover', '--from', selector(from), '--to', selector(to), ...flags], {
        env: { KUBECONFIG: kubeconfig },
      });
  return {
    space,
    selector,
    cutover: cutoverWith(KUBECONFIG),
    cutoverWith,
    /** Starts afresh, with these objects running on the blue nodes. */
    async onBlue(...objects) {
      await space.clear();
      const all = ['nodes', `--selector=${OWNER}=${space.name}`];
      await kubectl(['annotate', ...all, 'evenkeel/retired-', 'evenkeel/cordoned-', 'evenkeel/excluded-']);
      await kubectl(['label', ...all, 'node.kubernetes.io/exclude-from-external-load-balancers-']);
      await kubectl(['uncordon', `--selector=${selector('blue')}`]);
      await kubectl(['cordon', `--selector=${selector('green')}`]);
      await space.apply(...objects);
      await space.settled();
      await kubectl(['uncordon', `--selector=${selector('green')}`]);
    },
    async remove() {
      await space.remove();
      for (const node of nodes) await node.powerOff();
      await kubectl(['delete', 'nodes', `--selector=${OWNER}=${space.name}`]);
    },
  };
}
