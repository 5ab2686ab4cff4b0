import type { Construct } from 'constructs';
import { CHARTS, DEFAULT_VERSION, type AddonName } from '../../contracts/linode-addons';
import { COLOURS, otherColour, type Colour } from '../../contracts/lock';
import { REQUESTS_VARIABLE } from '../../contracts/pins';
import { compareVersions, stepProblem } from '../../kubernetes/version-skew';
import { refuse } from '../../util/errors';
import { requestPins } from '../cluster/pins';
import type { Settings } from './props';

/** One colour of a pool that has nodes. */
export interface Group {
  readonly pool: string;
  readonly settings: Settings['pools'][string];
  readonly colour: Colour;
  readonly version: string;
  readonly image: string;
}

export interface Versions {
  readonly controlPlane: string;
  readonly groups: readonly Group[];
  readonly charts: Partial<Record<AddonName, string>>;
  /** What the lock file lacks, in words. */
  readonly missing: readonly string[];
}

/** What the cluster runs: the pins, or where the props have moved past them, what `evenkeel pin` would write. */
export function versionsOf(scope: Construct, cluster: string, settings: Settings): Versions {
  const addons = (Object.keys(CHARTS) as AddonName[]).filter((name) => settings.addons[name]);
  const pools = Object.entries(settings.pools).map(([pool, own]) => ({
    pool,
    settings: own,
    image: own.image ?? settings.image,
  }));
  const { pins, missing } = requestPins(scope, {
    cloud: 'linode',
    cluster,
    version: settings.version,
    addons,
    pools: Object.fromEntries(pools.map(({ pool, image }) => [pool, { blue: image, green: image }])),
  });

  const pinned = pins?.version ?? settings.version ?? DEFAULT_VERSION;
  const raised = settings.version !== undefined && compareVersions(settings.version, pinned) > 0;
  const controlPlane = (raised && settings.version) || pinned;
  const skip = stepProblem(pinned, controlPlane);
  if (skip && !process.env[REQUESTS_VARIABLE]) refuse(scope.node.path, `version: ${skip}`);

  const groups = pools.flatMap((pool): Group[] => {
    const own = pins?.pools[pool.pool];
    const active = own?.active ?? 'blue';
    if (raised) return [{ ...pool, colour: otherColour(active), version: controlPlane }];
    const colours = own?.other === 'held' ? COLOURS : [active];
    return colours.map((colour) => ({ ...pool, colour, version: own?.[colour].version ?? controlPlane }));
  });
  const charts = Object.fromEntries(addons.map((name) => [name, pins?.addons[name] ?? CHARTS[name].version]));
  return { controlPlane, groups, charts, missing };
}
