import type { Section } from './section';

/** The keys of a stack in evenkeel.yaml that make constructs, each with the module that exports it by that name. */
const MODULES: Readonly<Record<string, () => unknown>> = {
  blueGreenWorkers: () => require('./sections/eks'),
  charts: () => require('./sections/charts'),
  components: () => require('./sections/components'),
  configs: () => require('./sections/workloads'),
  eksClusters: () => require('./sections/eks'),
  eksConnection: () => require('./sections/eks'),
  existingEksClusters: () => require('./sections/eks'),
  fleets: () => require('./sections/fleets'),
  healthChecks: () => require('./sections/workloads'),
  jobs: () => require('./sections/workloads'),
  karpenterWorkers: () => require('./sections/eks'),
  linodeClusters: () => require('./sections/linode'),
  manifests: () => require('./sections/manifests'),
  secrets: () => require('./sections/workloads'),
  workloads: () => require('./sections/workloads'),
};

export const SECTION_KEYS = Object.keys(MODULES);

/** Loads a section and its constructs. Loading them all would slow the synth of a file that uses few. */
export function loadSection(key: string): Section {
  return (MODULES[key]?.() as Record<string, Section>)[key] as Section;
}
