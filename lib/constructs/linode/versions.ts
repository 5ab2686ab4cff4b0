import type { Construct } from 'constructs';
import { CHARTS, type AddonName } from '../../contracts/linode-addons';
import { downloadsFor, UNSTATED_VERSION, type Downloads } from '../../contracts/linode-software';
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
  /** What a new node downloads, for each version that has nodes. */
  readonly downloads: Record<string, Downloads>;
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

  const pinned = pins?.version ?? settings.version ?? UNSTATED_VERSION;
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
  const inUse = [...new Set([controlPlane, ...groups.map(({ version }) => version)])];
  const downloads = Object.fromEntries(inUse.map((one) => [one, downloadsFor(one, pins?.downloads?.[one])]));
  const lacksSums = (one: string) => Object.keys(downloads[one] ?? {}).some((name) => !pins?.downloads?.[one]?.[name]);
  const unpinned = pins ? inUse.filter(lacksSums).map((one) => `the programs of ${one}`) : [];
  return { controlPlane, groups, charts, downloads, missing: [...missing, ...unpinned] };
}
