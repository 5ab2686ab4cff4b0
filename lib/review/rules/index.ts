import { shellWord } from '../../util/shell';
import { howLost, isLost, type Judgement, noEffect, type Rule, unknown } from '../verdict';
import { clusterRule, linodeRule, nodeGroupRule } from './clouds';
import { containerRule } from './docker';
import { refusedEditRule } from './edits';
import { addonRule, eksStepRule, foundationRule } from './eks';
import { fleetRemovalRule, fleetRollRule } from './fleets';
import { helmRule } from './helm';
import { jobRule } from './jobs';
import { otherObjectRule } from './kubernetes';
import { helmInstallRule } from './helm-install';
import { podRule, resumedHandoverRule } from './pods';
import { renameRule } from './renames';
import { routeRule } from './routes';
import { serviceRule } from './services';
import { stepRule } from './steps';
import { workloadRule } from './workloads';

/** Changing these touches nothing that runs. */
const INERT =
  /^(random_|tls_|time_|local_|linode_placement_group$|aws_launch_template$|aws_ec2_tag$|aws_autoscaling_group_tag$)/;

const fallback: Rule = (change, { after, blocks }) => {
  const { action, address, type } = change;
  if (action === 'no-op') return undefined;
  const object = after.objectOf(change);
  if (action === 'create') return noEffect(`${object ? after.title(object) : address} is new.`);
  if (action === 'forget') return noEffect(`${address} leaves the state, and keeps running.`);
  if (
    INERT.test(type) ||
    (type === 'terraform_data' && (action === 'update' || !blocks.get(change.block)?.runsCommands))
  )
    return noEffect(`${address} changes, and touches nothing that runs.`);
  return unknown(
    `${object ? after.title(object) : address} ${isLost(change) ? howLost(change) : 'is updated'}, and review has no rule for it.`,
  );
};

/** In order: the first to give a judgement has the last word. */
const RULES: readonly Rule[] = [
  refusedEditRule,
  renameRule,
  workloadRule,
  jobRule,
  routeRule,
  podRule,
  resumedHandoverRule,
  serviceRule,
  otherObjectRule,
  helmRule,
  helmInstallRule,
  containerRule,
  fleetRemovalRule,
  fleetRollRule,
  clusterRule,
  nodeGroupRule,
  foundationRule,
  addonRule,
  eksStepRule,
  linodeRule,
  stepRule,
  fallback,
];

export const anyRule: Rule = (change, context) => {
  const judgement = RULES.reduce<Judgement | undefined>((found, rule) => found ?? rule(change, context), undefined);
  if (!change.tainted || (judgement?.verdict !== 'downtime' && judgement?.verdict !== 'unknown')) return judgement;
  // A tainted object may be in use: its first apply timed out, or was cut short as it took the object over.
  // A failed Job, a machine or a step does have to be made again.
  const kind = context.before.objectOf(change)?.kind;
  if (!kind || kind === 'Job') return judgement;
  return { ...judgement, cure: `To keep it, run terraform untaint ${shellWord(change.address)}, and apply.` };
};
