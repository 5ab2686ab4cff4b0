import type { Construct } from 'constructs';
import { appendFileSync } from 'node:fs';
import { projectPath } from '../../cdk/project';
import { COLOURS, groupKindsOf, LOCK_FILE, readLock, skewProblems, type ClusterPins } from '../../contracts/lock';
import { REQUESTS_VARIABLE, type PinRequest } from '../../contracts/pins';
import { compareVersions } from '../../kubernetes/version-skew';
import { throwIfAny } from '../../util/errors';

export interface Pinned {
  /** What the lock file holds for the cluster, if anything. */
  readonly pins?: ClusterPins;
  /** What the request asks for and the lock file lacks, in words. `evenkeel pin` fills these in. */
  readonly missing: readonly string[];
}

/** How a construct reads its pins, and how `evenkeel pin` learns what to resolve. Refuses forbidden skew. */
export function requestPins(scope: Construct, request: PinRequest): Pinned {
  const path = projectPath(scope, LOCK_FILE);
  const pins = readLock(path).clusters[request.cluster];
  const collector = process.env[REQUESTS_VARIABLE];
  if (collector) appendFileSync(collector, `${JSON.stringify({ path, request })}\n`);
  // The check is skipped while `evenkeel pin` collects requests, so that it can mend a bad lock file.
  else if (pins) throwIfAny(skewProblems(request.cluster, pins));
  return { pins, missing: pins ? missingFrom(pins, request) : [`cluster ${request.cluster}`] };
}

function missingFrom(pins: ClusterPins, { version, addons = [], pools = {}, groups = {} }: PinRequest): string[] {
  return [
    ...(version && compareVersions(version, pins.version) > 0 ? [`version ${version}`] : []),
    ...addons.filter((name) => !pins.addons[name]).map((name) => `add-on ${name}`),
    ...Object.entries(pools)
      .filter(([name, kinds]) => COLOURS.some((colour) => pins.pools[name]?.[colour].kind !== kinds[colour]))
      .map(([name]) => `the image of pool ${name}`),
    ...Object.entries(groups)
      .filter(([name, kind]) => pins.pools[name] && !groupKindsOf(pins.pools[name]).includes(kind))
      .map(([name, kind]) => `pool ${name} as a ${kind} group`),
  ];
}
