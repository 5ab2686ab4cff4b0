import { Construct } from 'constructs';
import { Blocks, tokenFor } from '../../cdk/blocks';
import { parseProps } from '../../cdk/props';
import { type Colour, COLOURS } from '../../contracts/lock';
import { refuse, throwIfAny } from '../../util/errors';
import type { EksCluster } from './cluster';
import { hostOf } from './cluster-base';
import { colourGroup } from './colour-group';
import type { ExistingEksCluster } from './existing-cluster';
import { imageKind, type Launch, withDefaults } from './launch';
import { LAUNCH_KEYS, poolProps, type PoolProps, type WorkerPoolProps } from './workers-props';

/** The props of BlueGreenWorkers. */
export interface BlueGreenWorkersProps extends WorkerPoolProps {
  /** A cluster of the same stack. Changing it replaces nodes. */
  readonly cluster: EksCluster | ExistingEksCluster;
}

/**
 * A pool of nodes as two Auto Scaling groups, blue and green. evenkeel.lock.json says which one serves; the other is
 * parked at zero. When that flips, or the serving colour's settings change, the apply moves every pod across first.
 */
export class BlueGreenWorkers extends Construct {
  /** Tokens for the groups' names. */
  readonly groupNames: Readonly<Record<Colour, string>>;

  constructor(scope: Construct, id: string, { cluster, ...given }: BlueGreenWorkersProps) {
    super(scope, id);
    const where = this.node.path;
    const props = parseProps(this, poolProps, given);
    const host = hostOf(cluster) ?? refuse(where, 'cluster: expected an EksCluster or an ExistingEksCluster');
    if (!/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/i.test(id)) {
      refuse(where, "a pool's name becomes a label, so it takes up to 63 letters, digits and inner dashes");
    }
    if (cluster.node.tryFindChild(`pool ${id}`)) refuse(where, `the cluster already has a pool called ${id}`);
    if (cluster.node.scopes[1] !== this.node.scopes[1]) {
      refuse(where, 'cluster: is in another stack. Put them together, or use an ExistingEksCluster here.');
    }

    const launch = { blue: launchOf(where, props, 'blue'), green: launchOf(where, props, 'green') };
    const kinds = { blue: imageKind(launch.blue), green: imageKind(launch.green) };
    const { pins, missing } = host.core.pins({ pools: { [id]: kinds } });
    if (pins || host.foreignVersion) host.core.refuseToPlan(this, host.rollout, missing);
    const pool = pins?.pools[id];
    const active = pool?.active ?? 'blue';
    const dutyOf = (colour: Colour) => (colour === active ? 'active' : pool?.other === 'held' ? 'held' : 'parked');

    // This reserves the pool's name, since Terraform addresses hold only the names of the cluster and the pool.
    new Construct(cluster, `pool ${id}`);
    const blocks = new Blocks(this, `${host.core.blocks.name}_${id}`);
    const groups = COLOURS.map((colour) =>
      colourGroup({ host, blocks, props, pool: id, colour, duty: dutyOf(colour), launch: launch[colour], pins: pool }),
    );
    throwIfAny([...new Set(groups.flatMap(({ problems }) => problems))].map((message) => ({ where, message })));
    const serving = groups.filter(({ duty }) => duty !== 'parked');
    host.rollout.addPool({
      goals: serving.map(({ goal }) => goal),
      serving: serving.map(({ group }) => group),
      parked: groups.filter(({ duty }) => duty === 'parked').map(({ group }) => group),
      templates: groups.map(({ template }) => template),
    });
    const [blue = '', green = ''] = groups.map(({ group }) => tokenFor(`${group}.name`));
    this.groupNames = { blue, green };
  }
}

function launchOf(where: string, props: PoolProps, colour: Colour): Launch {
  const own = props[colour] ?? {};
  const merged = Object.fromEntries(LAUNCH_KEYS.map((key) => [key, own[key] ?? props[key]]));
  return withDefaults(where, { ...merged, labels: { ...props.labels, ...own.labels } });
}
