import { throwIfAny, type Note } from '../util/errors';
import type { JsonObject } from '../util/json';
import { addChecksums } from './config/checksums';
import { addHelmPostRender } from './helm/post-render';
import { Module, type PassOptions, type WorkloadReport } from './module';
import { reportOpaque } from './opaque';
import { orderRollouts } from './ordering/order';
import { convertPods } from './pods/convert';
import { addHandovers } from './pods/handover';
import { adoptRunning } from './rollout/adoption';
import { expectTemplateGeneration } from './rollout/daemon-sets';
import { addRolloutDefaults } from './rollout/defaults';
import { addGates } from './rollout/gates';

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
