import type { AwsSettings } from '../contracts/eks';
import { explainingAws } from '../runtime/aws/session';
import { formatReadiness, readinessOf } from '../runtime/eks/readiness';

export async function printPreflight(aws: AwsSettings, cluster: string, to?: string, json?: boolean): Promise<void> {
  const report = await explainingAws(() => readinessOf(aws, cluster, to));
  console.log(json ? JSON.stringify(report, null, 2) : formatReadiness(report));
  if (report.blockers.length > 0) process.exitCode = 2;
}
