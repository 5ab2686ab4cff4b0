import { z } from 'zod';
import { orToken } from '../../cdk/props';
import { CUTOVER_DEFAULTS } from '../../contracts/cutover';

const workloads = (what: string) =>
  z
    .array(orToken(z.string().regex(/^[^/]+\/[^/]+$/, 'expected namespace/name, or namespace/*')))
    .optional()
    .describe(`Workloads, as namespace/name, ${what}. Default: none.`);

const number = (name: Exclude<keyof typeof CUTOVER_DEFAULTS, 'allow'>, least: number, what: string) =>
  orToken(z.int().min(least)).optional().describe(`${what}. Default: ${CUTOVER_DEFAULTS[name]}.`);

export const workloadOverrides = z.strictObject({
  downtime: workloads('that may be down while they move'),
  localData: workloads("that may lose what they keep on a node's disk"),
  noController: workloads('that are bare pods, and may be deleted for good'),
  blockedBudget: workloads('whose pods may be deleted although a disruption budget forbids it'),
});

/** The `cutover` prop of every construct that moves pods between nodes. Changing it replaces nothing. */
export const cutoverProps = z.strictObject({
  maxNodesAtOnce: number('maxNodesAtOnce', 1, 'How many old nodes are emptied together'),
  drainSeconds: number('drainSeconds', 0, 'How long a pod keeps running after it has left its Services'),
  deregisterSeconds: number('deregisterSeconds', 0, 'How long a node keeps its pods after leaving load balancers'),
  nodeTimeoutSeconds: number('nodeTimeoutSeconds', 1, 'The limit on waiting for the new nodes'),
  podTimeoutSeconds: number('podTimeoutSeconds', 1, "The limit on waiting for a pod's replacement or budget"),
  allow: workloadOverrides.optional().describe('Overrides for what preflight refuses. Default: none.'),
});
