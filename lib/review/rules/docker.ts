import { downtime, howLost, isLost, listed, unknown, type Rule } from '../verdict';

const USE_A_FLEET = 'Use a DockerFleet, which replaces one container at a time, behind a health check.';

export const containerRule: Rule = (change, { plan, blocks }) => {
  if (change.type !== 'docker_container' || !isLost(change)) return undefined;
  const name = String(change.before?.name);
  const title = `Container ${name} ${howLost(change)}`;
  if (change.action === 'delete') return downtime(`${title}.`, USE_A_FLEET);

  // A plan does not name the host, so the provider stands for it.
  const restarts = [`Container/${blocks.get(change.block)?.provider ?? 'docker'}/${name}`];
  if (change.createsFirst) {
    const cause = `${title}. The new one starts first, but may not be ready when the old one stops.`;
    return { ...unknown(cause, USE_A_FLEET), restarts };
  }
  const others = plan.changes
    .filter(
      (other) => other !== change && other.type === change.type && other.action === 'replace' && !other.createsFirst,
    )
    .map(({ before }) => String(before?.name));
  const how =
    others.length > 0
      ? `, together with ${listed(others)}: all stop before any starts, even with depends_on`
      : ': it stops first';
  return { ...downtime(`${title}${how}.`, USE_A_FLEET), restarts };
};
