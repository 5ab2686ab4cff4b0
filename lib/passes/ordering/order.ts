import { ORDERING_HINT, type Named, type OrderingHint } from '../../contracts/ordering-hint';
import { groupBy } from '../../util/group';
import { blocksOf, stringsIn, type JsonObject } from '../../util/json';
import { dependenciesOf } from '../graph';
import { dependOn, lifecycleOf } from '../meta-arguments';
import type { Module, Resource } from '../module';
import { fillFingerprints } from './fingerprints';

type Hinted = Resource & { readonly hint: OrderingHint };

/** Holds each rollout back until those that it names have passed, and each check until what it guards has rolled. */
export function orderRollouts(module: Module): void {
  const converted = new Map([...module.formerAddresses].map(([now, before]) => [before, now]));
  const current = (address: string) => converted.get(address) ?? address;
  fillFingerprints(module, current);

  const hinted = module.resources().flatMap(takeHint);
  if (hinted.length === 0) return;
  const addressesOf = (targets: readonly Named[] = []) => targets.flatMap(({ addresses }) => addresses.map(current));
  const gates = groupBy(module.resources('terraform_data'), ({ body }) => stringsIn(blocksOf(body.input)[0]?.covers));
  const checks = groupBy(hinted, ({ hint }) => addressesOf(hint.guards));
  const withGates = (address: string) => [address, ...(gates.get(address) ?? []).map((gate) => gate.address)];
  const withChecks = (address: string) => [
    ...withGates(address),
    ...(checks.get(address) ?? []).map((check) => check.address),
  ];

  for (const resource of hinted) {
    const { body, hint } = resource;
    const waits = [...addressesOf(hint.guards).flatMap(withGates), ...addressesOf(hint.after).flatMap(withChecks)];
    if (waits.length > 0) dependOn(body, ...waits.sort());
    if (hint.connection) declareConnection(module, hint.connection);
    if (hint.removeLast) removeLast(body);
    refuseUnknownNames(module, resource);
  }
  refuseLoops(module, hinted);
}

function takeHint(resource: Resource): Hinted[] {
  const [comment = {}] = blocksOf(resource.body['//']);
  const hint = comment[ORDERING_HINT] as OrderingHint | undefined;
  delete comment[ORDERING_HINT];
  return hint ? [{ ...resource, hint }] : [];
}

function declareConnection(module: Module, { local, provider }: NonNullable<OrderingHint['connection']>): void {
  const locals = blocksOf(module.configuration.locals)[0] ?? (module.configuration.locals = {});
  locals[local] = module.connection({ provider }) ?? {};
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

function refuseUnknownNames(module: Module, { address, body, hint }: Hinted): void {
  // A check's confirmation has no input, and would repeat the check's complaint.
  if (hint.guards && !body.input) return;
  for (const key of ['after', 'guards'] as const) {
    for (const { name } of hint[key]?.filter(({ addresses }) => addresses.length === 0) ?? []) {
      module.refuse(address, `${key}: this stack has no workload, chart, fleet, check or resource called "${name}".`);
    }
  }
}

/** Terraform would refuse these too, but only at plan, and as an unordered heap of addresses. */
function refuseLoops(module: Module, hinted: readonly Hinted[]): void {
  const hints = new Map(hinted.map(({ address, hint }) => [address, hint]));
  const [locals = {}] = blocksOf(module.configuration.locals);
  const cleared = new Set<string>();
  const path: string[] = [];
  const visit = (address: string): string[] | undefined => {
    if (path.includes(address)) return path.slice(path.indexOf(address));
    if (cleared.has(address)) return undefined;
    path.push(address);
    for (const next of dependenciesOf(module.resource(address)?.body ?? locals[address.replace(/^local\./, '')])) {
      const loop = visit(next);
      if (loop) return loop;
    }
    cleared.add(path.pop() as string);
    return undefined;
  };

  for (const { address } of hinted) {
    const loop = visit(address);
    if (!loop) continue;
    // Gates and locals only pass a wait on.
    const shown = loop.filter((link) => hints.get(link)?.title ?? !/^(terraform_data|local)\./.test(link));
    const [first = address] = shown;
    const titles = [...new Set(shown.map((link) => hints.get(link)?.title ?? link))];
    const chain = `${titles[0]} waits for ${[...titles.slice(1), titles[0]].join(', which waits for ')}`;
    return module.refuse(first, `${chain}. Nothing in this loop could ever start: take one link out of it.`);
  }
}
