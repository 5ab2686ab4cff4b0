import { downtime, howLost, isLost, listed, unknown, type Rule } from '../verdict';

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
