import type { AwsSettings, EksGoal } from '../../contracts/eks';
import { blocksOf } from '../../util/json';
import { broken, type Area, type Finding } from '../area';

export const inspect: Area = async (stack) => {
  // From the configuration and not the state, so that pins which have yet to be applied show as pending.
  const steps = Object.values(blocksOf(blocksOf(stack.configuration.resource)[0]?.terraform_data)[0] ?? {});
  const records = steps
    .flatMap((body) => blocksOf(blocksOf(body)[0]?.input))
    .filter(({ step }) => step === 'eks-preflight');
  const findings: Finding[] = [];
  for (const { goal } of records) {
    const { inspectCluster } = await import('../eks-cluster.js');
    try {
      const aws = (await stack.evaluate('${local.evenkeel_aws}')) as AwsSettings;
      findings.push(...(await inspectCluster(aws, (await stack.evaluate(goal)) as unknown as EksGoal, stack)));
    } catch (error) {
      findings.push(broken(`Cluster ${String(blocksOf(goal)[0]?.cluster)}`, error));
    }
  }
  return findings;
};
