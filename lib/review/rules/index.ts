import { howLost, isLost, noEffect, type Rule, unknown } from '../verdict';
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
export const RULES: readonly Rule[] = [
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
