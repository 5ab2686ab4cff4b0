import type { StackReport } from '../contracts/report';
import type { Program } from '../contracts/steps';
import { throwIfAny } from '../util/errors';
import type { JsonObject } from '../util/json';
import { addCanaries } from './canary';
import { addChecksums } from './config/checksums';
import { addHelmPostRender } from './helm/post-render';
import { addPreviews } from './helm/preview';
import { allowRecovery } from './helm/recovery';
import { convertJobs } from './jobs/convert';
import { addJobRuns } from './jobs/runs';
import { Module, type PassOptions } from './module';
import { addNodeCheck } from './node-check';
import { keepCounts } from './objects/counts';
import { deferDefinitions } from './objects/definitions';
import { moveRenamed } from './objects/moves';
import { settleOwnership } from './objects/ownership';
import { closeProviderGaps } from './objects/provider-gaps';
import { replaceWhatIsFixed } from './objects/replacements';
import { reportOpaque } from './opaque';
import { addFingerprints } from './ordering/fingerprints';
import { orderRollouts } from './ordering/order';
import { passWaitsToGates } from './ordering/waits';
import { convertPods } from './pods/convert';
import { addHandovers } from './pods/handover';
import { adoptRunning } from './rollout/adoption';
import { undoOnFailedChecks } from './rollout/checks';
import { expectTemplateGeneration } from './rollout/daemon-sets';
import { addRolloutDefaults } from './rollout/defaults';
import { addGates } from './rollout/gates';
import { addMinReady } from './rollout/min-ready';
import { awaitOldPods } from './rollout/old-pods';

export type { PassOptions };

export interface PassResult extends StackReport {
  readonly configuration: JsonObject;
  /** What the configuration runs, and so needs beside it. */
  readonly programs: ReadonlySet<Program>;
}

/** docs/architecture.md gives the reason for this order. */
const PASSES = [
  convertPods,
  convertJobs,
  reportOpaque,
  closeProviderGaps,
  addRolloutDefaults,
  addChecksums,
  expectTemplateGeneration,
  addHelmPostRender,
  addPreviews,
  addGates,
  addJobRuns,
  passWaitsToGates,
  keepCounts,
  addHandovers,
  addFingerprints,
  addMinReady,
  adoptRunning,
  orderRollouts,
  awaitOldPods,
  replaceWhatIsFixed,
  settleOwnership,
  moveRenamed,
  deferDefinitions,
  allowRecovery,
  addCanaries,
  undoOnFailedChecks,
  addNodeCheck,
];

/** Makes one module's Terraform JSON safe to roll. The input is left as it is. */
export function runPasses(configuration: JsonObject, options: PassOptions = {}): PassResult {
  const module = new Module(JSON.parse(JSON.stringify(configuration)) as JsonObject, options);
  for (const pass of PASSES) pass(module);
  throwIfAny(module.problems);
  const workloads = module.workloads().map((workload) => module.report(workload));
  return { configuration: module.configuration, workloads, notes: module.notes, programs: module.programs };
}
