import { chartUpgrade } from '../charts';
import { downtime, howLost, isLost, type Rule, unknown } from '../verdict';

export const helmRule: Rule = (change, context) => {
  if (change.type !== 'helm_release' || !change.before) return undefined;
  const title = `Helm release ${String(change.before.name)}`;
  if (isLost(change))
    return downtime(
      `${title} ${howLost(change)}: it is uninstalled, with all its pods.`,
      'Keep its name and namespace.',
    );
  if (change.action !== 'update') return undefined;
  return (
    chartUpgrade(change, title, context) ??
    unknown(`${title} is upgraded, and this plan does not show what its chart renders.`)
  );
};
