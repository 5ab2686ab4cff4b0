import type { Note } from '../util/errors';

/** In each stack's folder: what synth found. Terraform does not read it. */
export const REPORT_FILE = 'evenkeel.report.json';

export interface WorkloadReport {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string;
  readonly address: string;
  convertedFrom?: 'Pod';
  /** As in `ConfigMap/site`. */
  readonly restartsOn: string[];
  /** What it reads that is defined elsewhere, and not followed. */
  readonly unresolved: string[];
}

export interface StackReport {
  readonly workloads: readonly WorkloadReport[];
  readonly notes: readonly Note[];
}
