import type { V1LabelSelector, V1Node, V1NodeSelector, V1Pod } from '../kube/objects';

type Labels = Readonly<Record<string, string | undefined>>;
export type Requirement = NonNullable<V1LabelSelector['matchExpressions']>[number];

export const ZONE_LABEL = 'topology.kubernetes.io/zone';

/** An empty selector picks everything, and a missing one nothing. */
export function matches(selector: V1LabelSelector | undefined, labels: Labels = {}): boolean {
  if (!selector) return false;
  const { matchLabels = {}, matchExpressions = [] } = selector;
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every((requirement) => meets(requirement, labels))
  );
}

/** The node affinity that a pod cannot run without. */
export function requiredAffinityOf({ spec }: V1Pod): V1NodeSelector | undefined {
  return spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution;
}

export function admits({ nodeSelectorTerms }: V1NodeSelector, { metadata }: V1Node): boolean {
  return nodeSelectorTerms.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.every((requirement) => meets(requirement, withOldSpellings(metadata?.labels))) &&
      matchFields.every((requirement) => meets(requirement, { 'metadata.name': metadata?.name })),
  );
}

/** Old volumes name their place by labels that nodes no longer carry. The scheduler translates them too. */
function withOldSpellings(labels: Labels = {}): Labels {
  return {
    'failure-domain.beta.kubernetes.io/zone': labels[ZONE_LABEL],
    'failure-domain.beta.kubernetes.io/region': labels['topology.kubernetes.io/region'],
    ...labels,
  };
}

export function requirementsOf(selector: V1NodeSelector | undefined): Requirement[] {
  return selector?.nodeSelectorTerms.flatMap(({ matchExpressions = [] }) => matchExpressions) ?? [];
}

export function meets({ key, operator, values = [] }: Requirement, labels: Labels): boolean {
  const value = labels[key];
  if (operator === 'Exists') return value !== undefined;
  if (operator === 'DoesNotExist') return value === undefined;
  if (operator === 'Gt') return Number(value) > Number(values[0]);
  if (operator === 'Lt') return Number(value) < Number(values[0]);
  return (value !== undefined && values.includes(value)) === (operator === 'In');
}

export function tolerates({ spec }: V1Pod, taint: { key: string; value?: string; effect: string }): boolean {
  const fits = spec?.tolerations?.some(
    ({ key, operator, value = '', effect }) =>
      (!key || key === taint.key) &&
      (!effect || effect === taint.effect) &&
      (operator === 'Exists' || value === (taint.value ?? '')),
  );
  return fits === true || taint.effect === 'PreferNoSchedule';
}
