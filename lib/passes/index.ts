import { throwIfAny, type Note } from '../core/errors';
import type { JsonObject } from '../core/json';
import { adoptRunning } from './adoption';
import { addChecksums } from './checksums';
import { expectTemplateGeneration } from './daemon-sets';
import { addRolloutDefaults } from './defaults';
import { addGates } from './gates';
import { addHandovers } from './handover';
import { addHelmPostRender } from './helm';
import { Module, type PassOptions, type WorkloadReport } from './module';
import { reportOpaque } from './opaque';
import { orderRollouts } from './ordering';
import { convertPods } from './pods';

export type { PassOptions, WorkloadReport };

export interface PassResult {
  readonly configuration: JsonObject;
  readonly workloads: readonly WorkloadReport[];
  readonly notes: readonly Note[];
}

const PASSES = [
  convertPods,
  reportOpaque,
  addRolloutDefaults,
  addChecksums,
  expectTemplateGeneration,
  addHelmPostRender,
  addGates,
  addHandovers,
  orderRollouts,
  adoptRunning,
];

/** Makes one module's Terraform JSON safe to roll. The input is left as it is. */
export function runPasses(configuration: JsonObject, options: PassOptions = {}): PassResult {
  const module = new Module(JSON.parse(JSON.stringify(configuration)) as JsonObject, options);
  for (const pass of PASSES) pass(module);
  throwIfAny(module.problems);
  const workloads = module.workloads().map((workload) => module.report(workload));
  return { configuration: module.configuration, workloads, notes: module.notes };
}
