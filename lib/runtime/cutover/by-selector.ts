import type { CutoverSettings } from '../../contracts/cutover';
import { EvenkeelError } from '../../util/errors';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';
import { pathOf } from '../kube/paths';
import { nameOf } from './nodes';
import { describe } from './owners';
import { planMoves, refuseIfBlocked } from './plan';
import type { NodePool } from './pool';

const WAYS = {
  surge: 'start its replacement, then evict',
  evict: 'evict, then wait for its replacement',
  stop: 'evict',
};

/** A pool of existing nodes, whose old and new sides are chosen by label selectors as kubectl takes them. */
export async function selectorPool(kube: Kube, fromSelector: string, toSelector: string): Promise<NodePool> {
  const select = (labelSelector: string) => kube.list<V1Node>(pathOf('Node'), { labelSelector });
  const survey = async () => {
    const [from, to] = [await select(fromSelector), await select(toSelector)];
    const both = from.map(nameOf).filter((name) => to.some((node) => nameOf(node) === name));
    if (both.length > 0) throw new EvenkeelError(`--from and --to both select ${both.join(', ')}. Narrow one of them.`);
    return { from, to, wanted: to.length };
  };
  const { from, to } = await survey();
  if (from.length === 0) throw new EvenkeelError(`No node matches --from ${fromSelector}.`);
  if (to.length === 0) throw new EvenkeelError(`No node matches --to ${toSelector}. Add the new nodes first.`);
  return { name: toSelector, survey };
}

/** Prints what a cutover would do, and refuses as it would. */
export async function dryRun(kube: Kube, pool: NodePool, settings: CutoverSettings): Promise<void> {
  const { from, to } = await pool.survey([]);
  const { moves, blockers } = await planMoves(kube, from, settings);
  console.log(`From ${from.map(nameOf).join(', ')} to ${to.map(nameOf).join(', ')}:`);
  for (const { pod, owner, way } of moves) {
    console.log(`  ${describe(owner)}, pod ${pod.metadata?.name} on ${pod.spec?.nodeName}: ${WAYS[way]}`);
  }
  refuseIfBlocked(blockers);
}
