import type { FleetGoal, FleetSecrets } from '../../contracts/fleet';
import { EvenkeelError, messageOf } from '../../util/errors';
import { say, waitWhile } from '../progress';
import { DockerHost } from './host';
import { checkOwner, inherit } from './ownership';
import { provision } from './provision';
import { Slot } from './slot';
import { Swap } from './swap';

/** Brings every container of a fleet to its definition, with at most `maxUnavailable` down at once. */
export async function rollFleet(goal: FleetGoal, secrets: FleetSecrets): Promise<void> {
  const used = Object.entries(goal.hosts).filter(([name]) => goal.containers.some(({ host }) => host === name));
  const hosts = new Map(used.map(([name, connection]) => [name, new DockerHost(name, connection)]));
  const slots = goal.containers.map((wanted) => new Slot(hosts.get(wanted.host) as DockerHost, wanted));
  const swapOf = (slot: Slot) => new Swap(slot, goal, secrets);
  const untouched = 'No container was touched.';
  const halted = 'The rollout has halted. Fix the cause and apply again: it resumes here.';

  await all([...hosts.values()], (host) => host.open(), untouched);
  await all(slots, (slot) => checkOwner(slot, goal), untouched);
  // What an interrupted apply left down comes back before anything else gets the chance to fail.
  await all(slots, (slot) => swapOf(slot).resume(), halted);

  const due = await Promise.all(slots.map(needsWork));
  const pending = slots.filter((_slot, index) => due[index]);
  const on = (host: DockerHost) => pending.filter((slot) => slot.host === host);
  await all([...hosts.values()], (host) => provision(on(host), goal, secrets), untouched);
  for (const slot of pending) if (!(await slot.occupants()).current) await inherit(slot, goal);

  while (pending.length > 0) {
    const batch = await nextBatch(slots, pending, goal.maxUnavailable);
    await all(batch, (slot) => swapOf(slot).run(), halted);
    for (const slot of batch) pending.splice(pending.indexOf(slot), 1);
  }
  await waitForHealth(slots, async () => (await faultsOf(slots)).map(({ text }) => text), 'The fleet is not healthy');
  say(`${goal.fleet}: ${slots.length} of ${slots.length} containers are up to date and healthy`);
}

/** A container that is up to date but stopped needs starting. */
async function needsWork(slot: Slot): Promise<boolean> {
  const { current } = await slot.occupants();
  return !slot.isWanted(current) || !current?.State.Running;
}

/** Picks the containers to replace next: unhealthy ones first, and a healthy one only when all are healthy. */
async function nextBatch(slots: readonly Slot[], pending: readonly Slot[], size: number): Promise<Slot[]> {
  let batch: Slot[] = [];
  const blockers = async () => {
    const faults = await faultsOf(slots);
    const down = pending.filter((slot) => faults.some((fault) => fault.slot === slot));
    batch = (down.length > 0 ? down : pending).slice(0, size);
    return down.length > 0 ? [] : faults.map(({ text }) => text);
  };
  await waitForHealth(slots, blockers, `${pending[0]?.title} was left running, because a peer is not healthy`);
  return batch;
}

async function faultsOf(slots: readonly Slot[]): Promise<{ slot: Slot; text: string }[]> {
  // A failed check is repeated, so that one lost probe does not get a healthy container replaced out of turn.
  const faults = await Promise.all(slots.map(async (slot) => (await slot.fault()) && slot.fault()));
  return slots.flatMap((slot, index) => (faults[index] ? [{ slot, text: `${slot.title} (${faults[index]})` }] : []));
}

async function waitForHealth(slots: readonly Slot[], faults: () => Promise<string[]>, refusal: string): Promise<void> {
  let last = '';
  const pending = async () => {
    last = (await faults()).join(', ');
    return last ? `Waiting for ${last}` : undefined;
  };
  await waitWhile(pending, {
    timeoutSeconds: Math.max(...slots.map(({ check }) => check.timeoutSeconds)),
    intervalMilliseconds: Math.min(...slots.map(({ check }) => check.intervalSeconds)) * 1000,
    onTimeout: () => `${refusal}: ${last}.\nRepair it, or remove it so that it is made anew, then apply again.`,
  });
}

/** Works on all at once, lets each get to its end, and reports every failure. */
async function all<T>(items: readonly T[], work: (item: T) => Promise<void>, consequence: string): Promise<void> {
  const results = await Promise.allSettled(items.map(work));
  const failures = results.flatMap((result) => (result.status === 'rejected' ? [messageOf(result.reason)] : []));
  if (failures.length > 0) throw new EvenkeelError([...new Set(failures), consequence].join('\n'));
}
