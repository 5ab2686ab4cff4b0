import { type FleetContainer, type FleetGoal, memberKey, whyStopFirst } from '../../contracts/fleet';
import { recordIn } from '../../contracts/step';
import type { Json } from '../../util/json';
import { differences } from '../difference';
import { type Change, type Plan, runningStep, UNKNOWN } from '../plan';
import { downtime, type Judgement, listed, noEffect, type Rule, safe, unknown } from '../verdict';
import { holdsFor } from './traffic';

interface Restart {
  readonly container: FleetContainer;
  readonly certain: boolean;
}

export const fleetRemovalRule: Rule = (change, { plan }) => {
  const added = change.action === 'create' && recordIn(change.after, 'fleet-remove')?.goal;
  if (added) return noEffect(`Container ${added.name} on ${added.host} is new.`);
  const goal = recordIn(change.before, 'fleet-remove')?.goal;
  if (!goal || change.action !== 'delete') return undefined;
  const title = `Container ${goal.name} on ${goal.host} is removed`;
  const [before, after] = [membersOf(goal.fleet, plan, 'before'), membersOf(goal.fleet, plan, 'after')];
  if (after.length === 0) return downtime(`${title}, with all of fleet ${goal.fleet}.`, 'Keep at least one container.');
  if (after.some((member) => before.includes(member)))
    return safe(`${title}, and the rest of fleet ${goal.fleet} stays.`);
  // A plan does not say whether removal comes last.
  const cure =
    'If its hosts or hooks refer to other resources, add members in one apply and remove others in the next.';
  return unknown(
    `${title}, and no container of fleet ${goal.fleet} stays. It may stop before the new ones start.`,
    cure,
  );
};

export const fleetRollRule: Rule = (change, { plan }) => {
  const goal = recordIn(change.after, 'fleet-roll')?.goal;
  if (!goal) return undefined;
  const members = membersOf(goal.fleet, plan, 'before');
  const finished = wasConfirmed(change, plan);
  if (members.length === 0 || (finished && !runningStep(change))) return undefined;
  if (!Array.isArray(goal.containers as unknown))
    return unknown(`Fleet ${goal.fleet} may restart containers, at most ${goal.maxUnavailable} at once.`);

  const running = goal.containers.filter((container) => members.includes(memberKey(container)));
  if (!finished) {
    const restarts = running.map((container) => ({ container, certain: false }));
    return judge(goal, restarts, 'its last roll did not finish');
  }
  const earlier = recordIn(change.before, 'fleet-roll')?.goal?.containers ?? [];
  const changed = running.flatMap((container) => {
    const old = earlier.find((one) => memberKey(one) === memberKey(container));
    const found = old ? differences(old.definition as unknown as Json, container.definition as unknown as Json) : [];
    return found.length > 0 ? [{ container, found, certain: found.some(({ certain }) => certain) }] : [];
  });
  const fields = new Set(changed.flatMap(({ found }) => found.map(({ path }) => path[0] ?? 'definition')));
  return judge(goal, changed, `${listed([...fields])} changed`);
};

function judge(goal: FleetGoal, restarts: readonly Restart[], because: string): Judgement {
  const { fleet, containers, maxUnavailable, order } = goal;
  if (restarts.length === 0) return noEffect(`Fleet ${fleet} is checked, and its containers stay.`);
  const ids = (certain: boolean) =>
    restarts.filter((one) => one.certain === certain).map(({ container }) => `Container/${memberKey(container)}`);
  const predicted = { restarts: ids(true), mayRestart: ids(false) };
  const sure = predicted.restarts.length > 0;
  const names = listed(restarts.map(({ container }) => container.name));
  const cause = `Fleet ${fleet} ${sure ? 'restarts' : 'may restart'} ${names}, at most ${maxUnavailable} at once, because ${because}.`;

  const stopsFirst = ({ container: { definition } }: Restart) =>
    order === 'stop-first' ||
    JSON.stringify([definition.ports, definition.volumes]).includes(UNKNOWN) ||
    whyStopFirst(definition);
  if (restarts.every(stopsFirst) && restarts.length === containers.length && containers.length <= maxUnavailable) {
    const all = `${cause} That is all of them, and each stops before its successor starts.`;
    return { ...downtime(all, 'Run more containers than maxUnavailable.'), ...predicted };
  }
  return { ...(sure ? safe(`${cause} ${holdsFor(goal.traffic ?? {})}`) : unknown(cause)), ...predicted };
}

/** Whether the last run got to its end. If not, the state holds what was wanted, and not what runs. */
function wasConfirmed({ before }: Change, { changes }: Plan): boolean {
  return before !== undefined && changes.some((other) => other.before?.triggers_replace === before.id);
}

function membersOf(fleet: string, { changes }: Plan, side: 'before' | 'after'): string[] {
  const goals = changes.flatMap((change) => recordIn(change[side], 'fleet-remove')?.goal ?? []);
  return goals.filter((goal) => goal.fleet === fleet).map(memberKey);
}
