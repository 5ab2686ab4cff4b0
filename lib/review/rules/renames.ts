import { hasDrain } from '../../kubernetes/safety';
import { downtime, type Rule, safe, unknown } from '../verdict';

/** An object that gets a new name, and whose successor is made before it goes. */
export const renameRule: Rule = (change, { before, after, stepsFor }) => {
  const [was, is] = [before.objectOf(change), after.objectOf(change)];
  if (change.action !== 'replace' || !change.createsFirst || !was || !is) return undefined;
  const renamed = `${before.title(was)} becomes ${after.title(is)}`;

  if (was.kind === 'Deployment' && hasDrain(was.pod) && stepsFor(change).some(({ step }) => step === 'gate'))
    return { ...safe(`${renamed}, and goes only after that has rolled out.`), restarts: [before.id(was)] };
  if (was.kind !== 'Service') return undefined;
  if ((was.spec?.literal('type') ?? 'ClusterIP') !== 'ClusterIP')
    return downtime(
      `${renamed}, and gives up its node ports and its load balancer.`,
      'Add the new workload beside the old one, move the clients, and then remove the old one.',
    );
  return unknown(
    `${renamed}, and goes after every rollout and route of this stack has moved. A client elsewhere that uses the old name will fail.`,
  );
};
