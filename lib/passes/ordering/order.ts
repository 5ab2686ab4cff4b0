import { definitionOf, dependenciesOf, dependOn, dependsOn, reachedFrom } from '../../terraform/graph';
import { groupBy } from '../../util/group';
import type { Module } from '../module';
import { ObjectIndex } from '../object-index';
import { orderAsAsked } from './asked';
import { orderByNeeds, orderHooks, orderRoutes } from './needs';
import { orderOperators } from './operators';
import { removeLast } from './removal';
import { holdSelectors } from './selectors';
import { Sequence } from './sequence';
import { orderWebhooks } from './webhooks';

/** Says what waits for what. Each rule gives way to those before it, where both together would make a loop. */
export function orderRollouts(module: Module): void {
  const [sequence, index] = [new Sequence(module), new ObjectIndex(module)];
  const asking = orderAsAsked(module, sequence);
  orderByNeeds(module, sequence, index);
  orderHooks(module, sequence);
  orderOperators(module, sequence, index);
  orderWebhooks(module, sequence, index);
  orderRoutes(module, sequence, index);
  holdSelectors(module, sequence, index);
  removeLast(module, sequence);
  startTogether(module);
  refuseLoops(module, asking);
}

/** Has each step that starts with a resource wait for all that the resource waits for, but the later such steps. */
function startTogether(module: Module): void {
  const { configuration } = module;
  for (const [leader, steps] of groupBy(module.steps.values(), ({ startsWith }) => (startsWith ? [startsWith] : []))) {
    const before = [...reachedFrom(configuration, module.resource(leader)?.body)].filter(
      // To wait for a whole module that itself uses the resource would be a cycle.
      (address) =>
        module.resource(address) ?? (address.startsWith('module.') && !dependsOn(configuration, address, leader)),
    );
    for (const [index, { address }] of steps.entries()) {
      const later = steps.slice(index).map(({ done }) => done);
      dependOn(module.resource(address)?.body ?? {}, ...before.filter((other) => !later.includes(other)));
    }
  }
}

/** Terraform would refuse these too, but only at plan, and as an unordered heap of addresses. */
function refuseLoops(module: Module, asking: readonly string[]): void {
  const titleOf = (address: string) => {
    const object = module.objectAt(address);
    return module.intentOf(address).title ?? (object && module.title(object));
  };
  const cleared = new Set<string>();
  const path: string[] = [];
  const visit = (address: string): string[] | undefined => {
    if (path.includes(address)) return path.slice(path.indexOf(address));
    if (cleared.has(address)) return undefined;
    path.push(address);
    // Only its own arguments tell whether a module waits, and Terraform orders those one by one.
    for (const next of dependenciesOf(
      address.startsWith('module.') ? {} : definitionOf(module.configuration, address),
    )) {
      const loop = visit(next);
      if (loop) return loop;
    }
    cleared.add(path.pop() as string);
    return undefined;
  };

  for (const address of asking) {
    const loop = visit(address);
    if (!loop) continue;
    // Gates and locals only pass a wait on.
    const shown = loop.filter((link) => titleOf(link) ?? !/^(terraform_data|local)\./.test(link));
    const [first = address] = shown;
    const titles = [...new Set(shown.map((link) => titleOf(link) ?? link))];
    const chain = `${titles[0]} waits for ${[...titles.slice(1), titles[0]].join(', which waits for ')}`;
    return module.refuse(first, `${chain}. Nothing in this loop could ever start: take one link out of it.`);
  }
}
