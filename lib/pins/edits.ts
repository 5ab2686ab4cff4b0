// What `pin`, `upgrade` and `rollback` do to one cluster's pins. Each gives new pins and leaves its input alone.
import { COLOURS, groupKindsOf, otherColour, type ClusterPins, type NodePin, type PoolPins } from '../contracts/lock';
import type { PinRequest, PinResolver } from '../contracts/pins';
import { compareVersions, stepProblem } from '../kubernetes/version-skew';
import { EvenkeelError } from '../util/errors';

export interface Subject {
  readonly request: PinRequest;
  readonly resolver: PinResolver;
  readonly pins: ClusterPins | undefined;
}

export interface UpgradeOptions {
  readonly to?: string;
  /** Only these pools. */
  readonly pool?: readonly string[];
  readonly addons?: boolean;
  readonly hold?: boolean;
  readonly flip?: boolean;
}

export interface RollbackOptions {
  readonly pool?: readonly string[];
  readonly controlPlane?: boolean;
}

/** Resolves what is missing and drops what is no longer asked for. It moves on only to a `version` that was raised. */
export async function pin(subject: Subject): Promise<ClusterPins> {
  const pins = await fillIn(subject);
  const { version } = subject.request;
  return version && compareVersions(version, pins.version) > 0 ? upgrade({ ...subject, pins }, { to: version }) : pins;
}

export async function upgrade(subject: Subject, options: UpgradeOptions): Promise<ClusterPins> {
  const { request, resolver } = subject;
  const pins = await fillIn({ ...subject, pins: pinned(subject) });
  const pools = chosenPools(pins, options.pool);
  const version = options.to ? await resolver.version(request, options.to) : pins.version;

  if (compareVersions(version, pins.version) < 0) {
    throw new EvenkeelError(`${version} is older than the pinned ${pins.version}. To go back, use evenkeel rollback.`);
  }
  const skip = stepProblem(pins.version, version);
  if (skip) throw new EvenkeelError(`Cluster ${request.cluster}: ${skip}`);

  const moves = version !== pins.version;
  if (moves) pins.previous = { version: pins.version, addons: { ...pins.addons } };
  pins.version = version;
  const addons = new Set([...Object.keys(pins.addons), ...(request.laterAddons ?? [])]);
  for (const name of moves || options.addons ? addons : []) {
    pins.addons[name] = await resolver.addon(request, name, version, pins.addons[name]);
  }

  for (const pool of pools) {
    const next = otherColour(pool.active);
    // Nodes that `upgrade --hold` started for a trial take over as they are, even if a newer image has come out since.
    const tried = pool.other === 'held' && pool[next].version === version && !options.hold;
    const node = tried ? pool[next] : await nodePin(subject, pool[next].kind, version);
    const same = node.image === pool[pool.active].image && node.version === pool[pool.active].version;
    if (same && !tried && !options.flip && !options.hold) continue;
    pool[next] = node;
    pool.other = options.hold ? 'held' : 'previous';
    if (!options.hold) pool.active = next;
  }
  return pins;
}

export function rollback(subject: Subject, options: RollbackOptions): ClusterPins {
  const pins = structuredClone(pinned(subject));
  if (options.controlPlane) return lowerControlPlane(subject.request, pins);

  const pools = chosenPools(pins, options.pool).filter(({ other }) => other);
  if (pools.length === 0) {
    throw new EvenkeelError(`No pool of ${subject.request.cluster} has an earlier colour to go back to.`);
  }
  for (const pool of pools) {
    if (pool.other === 'previous') pool.active = otherColour(pool.active);
    delete pool.other;
  }
  return pins;
}

function lowerControlPlane({ cluster, version: least, settings }: PinRequest, pins: ClusterPins): ClusterPins {
  const { previous, version, addons } = pins;
  if (settings?.raises) {
    throw new EvenkeelError(
      `evenkeel never lowers a control plane that it did not make. Take upgradeControlPlane off ${cluster}, and lower it with the tool that made it.`,
    );
  }
  if (!previous || compareVersions(previous.version, version) >= 0) {
    throw new EvenkeelError(`The control plane of ${cluster} has no earlier version to go back to.`);
  }
  if (least && compareVersions(least, previous.version) > 0) {
    throw new EvenkeelError(`Cluster ${cluster} asks for at least ${least}. Lower its version prop first.`);
  }
  const isAhead = (pool: PoolPins) =>
    pool.other === 'held' || compareVersions(pool[pool.active].version, previous.version) > 0;
  if (Object.values(pins.pools).some(isAhead)) {
    throw new EvenkeelError('Workers go back first. Run evenkeel rollback and apply, then add --control-plane.');
  }
  // An apply changes add-ons after the control plane, which EKS will not lower while they are too new for it.
  const lowered = { ...addons, ...previous.addons };
  if (Object.keys(addons).some((name) => addons[name] !== lowered[name])) return { ...pins, addons: lowered };
  return { ...pins, version: previous.version, previous: { version, addons } };
}

async function fillIn(subject: Subject): Promise<ClusterPins> {
  const { request, resolver } = subject;
  const old = structuredClone(subject.pins);
  const version = old?.version ?? (await resolver.version(request, request.version));
  const pins: ClusterPins = { ...old, cloud: request.cloud, version, addons: {}, pools: {} };
  for (const name of request.addons ?? []) {
    pins.addons[name] = old?.addons[name] ?? (await resolver.addon(request, name, version, undefined));
  }
  for (const name of request.laterAddons ?? []) {
    const known = old ? old.addons[name] : await resolver.addon(request, name, version, undefined);
    if (known) pins.addons[name] = known;
  }
  for (const [name, found] of Object.entries((await resolver.installed?.(request, version)) ?? {})) {
    pins.addons[name] = old?.addons[name] ?? found;
  }
  for (const [name, kinds] of Object.entries(request.pools ?? {})) {
    const pool: Partial<PoolPins> = { active: 'blue', ...old?.pools[name] };
    const [had, wanted] = [old?.pools[name] ? groupKindsOf(pool) : [], request.groups?.[name]];
    if (wanted && (wanted === 'managed' || pool.groups)) pool.groups = [...new Set([...had, wanted])].sort();
    for (const colour of COLOURS) {
      if (pool[colour]?.kind === kinds[colour]) continue;
      pool[colour] = await nodePin(subject, kinds[colour], pool[colour]?.version ?? version);
    }
    pins.pools[name] = pool as PoolPins;
  }
  return pins;
}

async function nodePin({ request, resolver }: Subject, kind: string, version: string): Promise<NodePin> {
  return { kind, version, ...(await resolver.image(request, kind, version)) };
}

function pinned({ request, pins }: Subject): ClusterPins {
  if (!pins) throw new EvenkeelError(`Cluster ${request.cluster} is not pinned yet. Run evenkeel pin first.`);
  return pins;
}

function chosenPools({ pools }: ClusterPins, names: readonly string[] = Object.keys(pools)): PoolPins[] {
  return [...new Set(names)].map((name) => {
    const pool = Object.hasOwn(pools, name) ? pools[name] : undefined;
    if (!pool) throw new EvenkeelError(`There is no pool "${name}". The pools are: ${Object.keys(pools).join(', ')}.`);
    return pool;
  });
}
