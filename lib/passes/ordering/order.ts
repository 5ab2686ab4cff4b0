import { definitionOf, dependenciesOf, dependOn, dependsOn, lifecycleOf, reachedFrom } from '../../terraform/graph';
import { groupBy } from '../../util/group';
import type { JsonObject } from '../../util/json';
import type { Intent, Named } from '../intent';
import type { Module, Resource, Step } from '../module';

/** Holds each rollout back until those that it names have passed, and each check until what it guards has rolled. */
export function orderRollouts(module: Module): void {
  const asking = module.resources().filter(({ address }) => module.options.intents?.has(address));
  const addressesOf = (targets: readonly Named[] = []) =>
    targets.flatMap(({ addresses }) => addresses.map((address) => module.currentAddress(address)));
  const following = [...module.steps.values()].filter(({ startsWith }) => !startsWith);
  const steps = groupBy(following, ({ covers }) => covers);
  const checks = groupBy(module.steps.values(), ({ address }) => addressesOf(module.intentOf(address).guards));
  const doneOf = (found: readonly Step[] = []) => found.map(({ done }) => done);
  const rolled = (address: string) => [address, ...doneOf(steps.get(address))];
  const checked = (address: string) => [...rolled(address), ...doneOf(checks.get(address))];

  for (const { address, body } of asking) {
    const intent = module.intentOf(address);
    const { guards, after, connection } = intent;
    dependOn(body, ...[...addressesOf(guards).flatMap(rolled), ...addressesOf(after).flatMap(checked)].sort());
    if (connection) module.addLocal(connection.local, module.connection({ provider: connection.provider }) ?? {});
    if (intent.removeLast) removeLast(body);
    refuseUnknownNames(module, address, intent);
  }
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

/**
 * create_before_destroy puts an instance's removal last, and Terraform still runs the destroy provisioner of one that
 * is dropped and not replaced. But it spreads to all that the resource refers to, so only variables are allowed.
 */
function removeLast(body: JsonObject): void {
  if ([...dependenciesOf(body)].every((address) => /^(var|each|self|path|terraform)\./.test(address))) {
    lifecycleOf(body).create_before_destroy = true;
  }
}

function refuseUnknownNames(module: Module, address: string, intent: Intent): void {
  for (const key of ['after', 'guards'] as const) {
    for (const { name } of intent[key]?.filter(({ addresses }) => addresses.length === 0) ?? []) {
      module.refuse(address, `${key}: this stack has no workload, chart, fleet, check or resource called "${name}".`);
    }
  }
}

/** Terraform would refuse these too, but only at plan, and as an unordered heap of addresses. */
function refuseLoops(module: Module, asking: readonly Resource[]): void {
  const titleOf = (address: string) => module.intentOf(address).title;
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

  for (const { address } of asking) {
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
