// What can go wrong when the control plane changes its version.
import { EKSClient, paginateListInsights, type InsightsFilter } from '@aws-sdk/client-eks';
import type { EksOverrides } from '../../contracts/eks';
import { skewProblem } from '../../kubernetes/version-skew';
import type { ClientConfig } from '../aws/session';
import type { Blocker } from '../cutover/classify';
import { kubeletVersionOf, nameOf } from '../cutover/nodes';
import { removedApisInUse } from '../cutover/removed-apis';
import type { Kube } from '../kube/client';
import type { V1Node } from '../kube/objects';

/** What preflight has to say. A remark stops nothing. */
export interface Finding extends Blocker {
  readonly remark?: boolean;
}

const REFRESH = 'EKS looks once a day, or when you run aws eks start-insights-refresh.';
const STALE_MILLISECONDS = 36 * 60 * 60 * 1000;

/** The insights for which EKS would refuse to go to `version`, and remarks on those that leave a doubt. */
export async function failingInsights(
  config: ClientConfig,
  clusterName: string,
  version: string,
  lowering = false,
): Promise<Finding[]> {
  const [kind, filter]: [string, InsightsFilter] = lowering
    ? ['rollback', { categories: ['ROLLBACK_READINESS'] }]
    : ['upgrade', { categories: ['UPGRADE_READINESS'], kubernetesVersions: [version] }];
  const pages = paginateListInsights({ client: new EKSClient(config) }, { clusterName, filter });
  const findings: Finding[] = [];
  for await (const { insights = [] } of pages) {
    for (const {
      name = '',
      insightStatus: { status, reason = 'see the EKS console.' } = {},
      lastRefreshTime,
    } of insights) {
      const subject = `The ${kind} insight "${name}"`;
      const remark = (problem: string) => findings.push({ subject, problem, remark: true });
      if (status === 'ERROR') {
        const memory = /deprecated api/i.test(name)
          ? ' It counts the calls of the last 30 days, so it goes on failing for that long after the last one.'
          : '';
        findings.push({ subject, problem: `is failing: ${reason}${memory} ${REFRESH}`, override: ['insights', name] });
      } else if (status === 'UNKNOWN') remark(`is unknown, so it proves nothing: ${reason} ${REFRESH}`);
      else if (status === 'WARNING') remark(`warns: ${reason}`);
      else if (lastRefreshTime && Date.now() - lastRefreshTime.getTime() > STALE_MILLISECONDS) {
        remark(`passed on ${lastRefreshTime.toISOString().slice(0, 10)}, and may be out of date. ${REFRESH}`);
      }
    }
  }
  return findings;
}

export async function removedApis(kube: Kube, version: string): Promise<Blocker[]> {
  const found = await removedApisInUse(kube, version);
  return found.map(({ api, message }) => ({
    subject: `The API ${api}`,
    problem: message,
    override: ['removedApis', api],
  }));
}

/** The nodes whose kubelet cannot work with `version`. All nodes count, since the control plane changes first. */
export function skewedNodes(nodes: readonly V1Node[], version: string): Blocker[] {
  return nodes.flatMap((node) => {
    const problem = skewProblem(version, kubeletVersionOf(node) || version);
    return problem ? [{ subject: `Node ${nameOf(node)}`, problem: `must be replaced first: ${problem}` }] : [];
  });
}

/** The findings that stop an apply: all but remarks, and what the user has allowed. */
export function notAllowed(findings: readonly Finding[], allow: EksOverrides = {}): Blocker[] {
  return findings.filter(({ override, remark }) => {
    const allowed = override && allow[override[0] as keyof EksOverrides];
    return !remark && !(Array.isArray(allowed) ? allowed.includes(override?.[1]) : allowed);
  });
}
