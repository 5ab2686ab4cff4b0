import { FLEET_REMOVE, FLEET_ROLL, memberKey, whyStopFirst, type FleetGoal } from '../../core/fleet';
import { blocksOf, type Json, type JsonObject } from '../../core/json';
import { differences } from '../difference';
import { runningStep, UNKNOWN } from '../plan';
import { downtime, howLost, isLost, listed, noEffect, safe, unknown, type Rule } from '../verdict';

const USE_A_FLEET = 'Use a DockerFleet, which replaces one container at a time, behind a health check.';

export const containerRule: Rule = (change, { plan }) => {
  if (change.type !== 'docker_container' || !isLost(change)) return undefined;
  const title = `Container ${String(change.before?.name)} ${howLost(change)}`;
  const others = plan.changes.filter(
    (other) => other !== change && other.type === change.type && other.action === 'replace' && !other.createsFirst,
  );
  if (change.action === 'replace' && change.createsFirst)
    return unknown(`${title}. The new one starts first, but may not be ready when the old one stops.`, USE_A_FLEET);
  if (change.action === 'delete' || others.length === 0) return downtime(`${title}: it stops first.`, USE_A_FLEET);
  const names = listed(others.map(({ before }) => String(before?.name)));
  return downtime(`${title}, together with ${names}: all stop before any starts, even with depends_on.`, USE_A_FLEET);
};

export const fleetRule: Rule = (change, { plan }) => {
  const [old] = blocksOf(change.before?.input);
  if (old?.step === FLEET_REMOVE && change.action === 'delete') {
    const [{ fleet, host, name } = {}] = blocksOf(old.goal);
    const remains = plan.changes.some(({ after }) =>
      blocksOf(after?.input).some(({ step, goal }) => step === FLEET_REMOVE && blocksOf(goal)[0]?.fleet === fleet),
    );
    const title = `Container ${String(name)} on ${String(host)} is removed`;
    return remains
      ? safe(`${title}, and the rest of fleet ${String(fleet)} stays.`)
      : downtime(`${title}, with all of fleet ${String(fleet)}.`, 'Keep at least one container.');
  }

  const record = runningStep(change);
  if (record?.step !== FLEET_ROLL || !old) return undefined;
  const goal = record.goal as unknown as FleetGoal;
  const title = `Fleet ${goal.fleet}`;
  if (!Array.isArray(goal.containers))
    return unknown(`${title} may restart containers, at most ${goal.maxUnavailable} at once.`);

  const earlier = new Map(
    (old.goal as unknown as FleetGoal).containers.map((container) => [memberKey(container), container.definition]),
  );
  const changed = (goal as FleetGoal).containers.flatMap((container) => {
    const found = earlier.has(memberKey(container))
      ? differences(earlier.get(memberKey(container)) as Json as JsonObject, container.definition as unknown as Json)
      : [];
    return found.length > 0 ? [{ container, found }] : [];
  });
  if (changed.length === 0) return noEffect(`${title} is checked, and finishes any roll that was left undone.`);

  const certain = changed.filter(({ found }) => found.some((difference) => difference.certain));
  const fields = listed([...new Set(changed.flatMap(({ found }) => found.map(({ path }) => path[0] ?? 'definition')))]);
  const names = listed(changed.map(({ container }) => container.name));
  const cause = `${title} ${certain.length > 0 ? 'restarts' : 'may restart'} ${names}, at most ${goal.maxUnavailable} at once, because ${fields} changed.`;
  const restarts = certain.map(({ container }) => `Container/${memberKey(container)}`);
  const stopsFirst = changed.every(
    ({ container: { definition } }) =>
      goal.order === 'stop-first' ||
      JSON.stringify([definition.ports, definition.volumes]).includes(UNKNOWN) ||
      whyStopFirst(definition),
  );
  if (stopsFirst && changed.length === goal.containers.length && goal.containers.length <= goal.maxUnavailable) {
    return {
      ...downtime(
        `${cause} That is all of them, and each stops before its successor starts.`,
        'Run more containers than maxUnavailable.',
      ),
      restarts,
    };
  }
  return certain.length > 0 ? { ...safe(cause), restarts } : unknown(cause);
};
