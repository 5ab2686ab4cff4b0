import { DescribeClusterVersionsCommand, EKSClient } from '@aws-sdk/client-eks';
import type { ClientConfig } from './session';

const NOTICE_DAYS = 90;
const DAY_MILLISECONDS = 24 * 60 * 60 * 1000;

/** Says so if standard support for a version has ended, or soon will. */
export async function supportWarning(config: ClientConfig, version: string): Promise<string | undefined> {
  const request = new DescribeClusterVersionsCommand({ clusterVersions: [version] });
  const { clusterVersions = [] } = await new EKSClient(config).send(request);
  const { endOfStandardSupportDate: standard, endOfExtendedSupportDate: extended } =
    clusterVersions.find(({ clusterVersion }) => clusterVersion === version) ?? {};
  if (!standard) return undefined;
  const days = Math.ceil((standard.getTime() - Date.now()) / DAY_MILLISECONDS);
  if (days > NOTICE_DAYS) return undefined;
  const day = (date: Date) => date.toISOString().slice(0, 10);
  if (days > 0) {
    return `Standard support for ${version} ends on ${day(standard)} (days left: ${days}). EKS then bills it as extended support.`;
  }
  const end = extended ? `, and may upgrade the cluster unasked after ${day(extended)}` : '';
  return `Standard support for ${version} ended on ${day(standard)}. EKS bills it as extended support${end}.`;
}
