// Finds the pods that no node would run once the old ones have gone. A pod whose replacement starts first needs no
// such check, since it serves on for as long as that replacement cannot start.
import { selects } from '../../kubernetes/labels';
import type { V1Node, V1Pod, V1Service } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { isReady } from '../kube/pods';
import { allows, type Blocker, entryOf } from './classify';
import { listNodes, nameOf, podsOn } from './nodes';
import { describe, ownerOf, readyDaemonsOn } from './owners';
import type { Plan } from './plan';
import type { NodePool } from './pool';
import type { Run } from './run';
import { admits, requiredAffinityOf, tolerates } from './selectors';

/** How long the DaemonSet controller gets to make a pod for a node that is Ready. */
const CONTROLLER_SECONDS = 15;

/** Call this once the new nodes are Ready. `from` are a pool's old nodes. */
export async function strandedPods(
  run: Run,
  { moves }: Plan,
  sides: readonly { readonly pool: NodePool; readonly from: readonly V1Node[] }[],
): Promise<Blocker[]> {
  const leaving = new Set<string | undefined>(sides.flatMap(({ from }) => from.map(nameOf)));
  if (leaving.size === 0) return [];
  const staying = (await listNodes(run.kube)).filter((node) => !leaving.has(nameOf(node)));
  let homeless = moves
    .filter(({ way, pod }) => way === 'evict' && leaving.has(pod.spec?.nodeName))
    .map(({ pod }) => pod)
    .filter((pod) => !staying.some((node) => fits(pod, node)));
  for (const { pool } of sides) {
    const launched = (homeless.length > 0 && (await pool.launchedFor?.(homeless))) || [];
    homeless = homeless.filter((pod) => !launched.includes(pod));
  }
  // No node is launched for a DaemonSet's pod, so in such a pool there is none to look at yet.
  const succeeded = sides.flatMap(({ pool, from }) => (pool.launchesOnDemand ? [] : from));
  return [...homeless, ...(await lostDaemons(run, succeeded, staying))]
    .map(ownerOf)
    .filter((owner) => !allows(run.settings.allow, 'downtime', owner))
    .map((owner) => ({
      subject: describe(owner),
      problem:
        'fits none of the nodes that stay. Give them the labels that it asks for, and no taint that it does not tolerate.',
      override: ['downtime', entryOf(owner)],
    }));
}

function fits(pod: V1Pod, node: V1Node): boolean {
  const wanted = Object.entries(pod.spec?.nodeSelector ?? {});
  const affinity = requiredAffinityOf(pod);
  return (
    wanted.every(([key, value]) => node.metadata?.labels?.[key] === value) &&
    (!affinity || admits(affinity, node)) &&
    (node.spec?.taints ?? []).every((taint) => tolerates(pod, taint))
  );
}

/** The pods of DaemonSets that a Service sends to, and that have no pod on any node that stays. */
async function lostDaemons(run: Run, old: readonly V1Node[], staying: readonly V1Node[]): Promise<V1Pod[]> {
  const daemons = await readyDaemonsOn(run.kube, old);
  const services = daemons.length > 0 ? await run.kube.list<V1Service>(pathOf('Service')) : [];
  let lost = daemons.filter(({ metadata: { namespace, labels = {} } = {} }) =>
    services.some(({ metadata, spec }) => metadata?.namespace === namespace && selects(spec?.selector ?? {}, labels)),
  );
  const deadline = Date.now() + CONTROLLER_SECONDS * 1000;
  await run.wait('nodeTimeoutSeconds', async () => {
    const others = lost.length > 0 ? await podsOn(run.kube, staying) : [];
    const siblings = (pod: V1Pod) => others.filter((other) => describe(ownerOf(other)) === describe(ownerOf(pod)));
    lost = lost.filter((pod) => !siblings(pod).some(isReady));
    const coming = lost.find((pod) => siblings(pod).length > 0 || Date.now() < deadline);
    return coming && `Waiting for ${describe(ownerOf(coming))} to be Ready on a node that stays.`;
  });
  return lost;
}
