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

interface KarpenterPool {
  readonly spec?: {
    readonly template?: { readonly spec?: { readonly nodeClassRef?: { readonly name?: string } } };
    readonly disruption?: { readonly budgets?: readonly { nodes?: string; schedule?: string; reasons?: string[] }[] };
  };
}

interface KarpenterClass {
  readonly spec?: { readonly amiSelectorTerms?: readonly { readonly alias?: string }[] };
}

/** The insights for which EKS would refuse to go to `version`. */
export async function failingInsights(
  config: ClientConfig,
  clusterName: string,
  version: string,
  lowering = false,
): Promise<Blocker[]> {
  const [kind, filter]: [string, InsightsFilter] = lowering
    ? ['rollback', { categories: ['ROLLBACK_READINESS'] }]
    : ['upgrade', { categories: ['UPGRADE_READINESS'], kubernetesVersions: [version] }];
  const pages = paginateListInsights(
    { client: new EKSClient(config) },
    { clusterName, filter: { ...filter, statuses: ['ERROR'] } },
  );
  const blockers: Blocker[] = [];
  for await (const { insights = [] } of pages) {
    for (const { name = '', insightStatus } of insights) {
      const reason = insightStatus?.reason ?? 'see the EKS console.';
      const problem = `is failing: ${reason} EKS looks once a day, or when you run aws eks start-insights-refresh.`;
      blockers.push({ subject: `The ${kind} insight "${name}"`, problem, override: ['insights', name] });
    }
  }
  return blockers;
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

/** An image alias follows the control plane's version, so Karpenter would find all its nodes drifted at once. */
export async function driftingKarpenterPools(kube: Pick<Kube, 'get'>, nodes: readonly V1Node[]): Promise<Blocker[]> {
  const blockers: Blocker[] = [];
  for (const name of new Set(nodes.flatMap(({ metadata }) => metadata?.labels?.['karpenter.sh/nodepool'] ?? []))) {
    const { spec } = (await kube.get<KarpenterPool>(`/apis/karpenter.sh/v1/nodepools/${name}`)) ?? {};
    const frozen = spec?.disruption?.budgets?.some(
      ({ nodes, schedule, reasons }) =>
        /^0%?$/.test(nodes ?? '') && !schedule && (reasons?.includes('Drifted') ?? true),
    );
    const className = spec?.template?.spec?.nodeClassRef?.name;
    const nodeClass =
      className && (await kube.get<KarpenterClass>(`/apis/karpenter.k8s.aws/v1/ec2nodeclasses/${className}`));
    const pinned = nodeClass && nodeClass.spec?.amiSelectorTerms?.every(({ alias }) => !alias);
    if (frozen || pinned) continue;
    blockers.push({
      subject: `Karpenter's NodePool ${name}`,
      problem:
        'would replace its nodes as soon as the control plane moves. Select its AMI by id, or give it a budget of 0.',
      override: ['karpenter', name],
    });
  }
  return blockers;
}

export function notAllowed(blockers: readonly Blocker[], allow: EksOverrides = {}): Blocker[] {
  return blockers.filter(({ override }) => {
    const allowed = override && allow[override[0] as keyof EksOverrides];
    return !(Array.isArray(allowed) ? allowed.includes(override?.[1]) : allowed);
  });
}
