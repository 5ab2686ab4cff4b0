import { Construct } from 'constructs';
import type { z } from 'zod';
import { COLOUR_LABEL, LAUNCH_LABEL, POOL_LABEL } from '../core/cutover-settings';
import { refuse } from '../core/errors';
import type { Json, JsonObject } from '../core/json';
import { interpolate } from '../core/template';
import { KUBELET_LAG, minorOf } from '../core/version-skew';
import { COLOURS, otherColour, type Colour, type PoolPins } from '../pins/lock';
import { parseProps } from '../workloads/props';
import { userJson, userText } from '../workloads/text';
import { Blocks, tokenFor } from './aws';
import type { EksCluster } from './cluster';
import { everyMinor, hostOf, type Host } from './cluster-base';
import type { ExistingEksCluster } from './existing-cluster';
import { disks, imageKind, userData, withDefaults, type Launch } from './launch';
import { LAUNCH_KEYS, poolProps } from './workers-props';

export interface BlueGreenWorkersProps extends z.input<typeof poolProps> {
  /** A cluster of the same stack. */
  readonly cluster: EksCluster | ExistingEksCluster;
}

type Props = z.output<typeof poolProps>;
type Duty = 'active' | 'held' | 'parked';

const AUTOSCALER = 'k8s.io/cluster-autoscaler';
const METRICS = ['MinSize', 'MaxSize', 'DesiredCapacity', 'InServiceInstances', 'PendingInstances', 'TotalInstances'];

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

    // Addresses come from the names of the cluster and the pool, wherever in the tree the pool is.
    new Construct(cluster, `pool ${id}`);
    const blocks = new Blocks(this, `${host.core.blocks.name}_${id}`);
    const groups = COLOURS.map((colour) =>
      colourGroup({ host, blocks, props, pool: id, colour, duty: dutyOf(colour), launch: launch[colour], pins: pool }),
    );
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

function launchOf(where: string, props: Props, colour: Colour): Launch {
  const own = props[colour] ?? {};
  const merged = Object.fromEntries(LAUNCH_KEYS.map((key) => [key, own[key] ?? props[key]]));
  return withDefaults(where, { ...merged, labels: { ...props.labels, ...own.labels } });
}

interface Side {
  readonly host: Host;
  readonly blocks: Blocks;
  readonly props: Props;
  readonly pool: string;
  readonly colour: Colour;
  readonly duty: Duty;
  readonly launch: Launch;
  readonly pins: PoolPins | undefined;
}

function colourGroup(side: Side) {
  const { host, blocks, props, pool, colour, duty, launch, pins } = side;
  const nameOf = (which: Colour) => `${host.core.name}-${pool}-${which}`;
  const image = userText(launch.ami ?? pins?.[colour].image ?? 'unpinned');
  const subnetIds = userJson(launch.subnetIds) ?? host.subnetIds;
  // The hash is of what the user chose, never of what is generated, so a new evenkeel replaces no node.
  const chosen = { ...(userJson(launch) as JsonObject), image, subnetIds, cluster: host.launchedWith };
  const hash = interpolate(`substr(sha256(jsonencode(${blocks.local(`${colour}_launch`, chosen)})), 0, 16)`);
  const labels = { ...(userJson(launch.labels) as object), [POOL_LABEL]: pool, [COLOUR_LABEL]: colour };
  const tags = { ...host.core.tags, ...(userJson(props.tags) as JsonObject) };
  const template = launchTemplate(side, nameOf(colour), image, { ...labels, [LAUNCH_LABEL]: hash }, tags);

  const fixed = duty === 'held' ? props.trialSize : duty === 'parked' ? 0 : undefined;
  const [minSize, maxSize] = [fixed ?? props.minSize, fixed ?? props.maxSize];
  const groupTags = { ...tags, ...(props.autoscale && autoscalerTags(host.core.name, labels, launch)) };
  const attributes = {
    name: nameOf(colour),
    min_size: minSize,
    max_size: maxSize,
    desired_capacity: fixed ?? props.initialSize ?? minSize,
    vpc_zone_identifier: subnetIds,
    mixed_instances_policy: instances(launch, template),
    protect_from_scale_in: props.scaleInProtection,
    // Rebalancing ends nodes that nobody has drained.
    suspended_processes: ['AZRebalance'],
    // The cutover waits for Ready nodes. The provider's own wait fails on a group that shrinks.
    wait_for_capacity_timeout: '0',
    enabled_metrics: props.groupMetrics ? METRICS.map((metric) => `Group${metric}`) : [],
    target_group_arns: userJson(props.targetGroupArns),
    tag: Object.entries(groupTags).map(([key, value]) => ({ key, value, propagate_at_launch: false })),
  };
  const group = blocks.resource('aws_autoscaling_group', colour, attributes, {
    depends_on: duty === 'parked' ? [host.rollout.finished] : [...host.needs],
    lifecycle: { ignore_changes: ['desired_capacity'] },
  });

  const version = pins?.[colour].version ?? null;
  if (version && duty !== 'parked') checkAgainstLive(host, `Pool ${pool} (${colour})`, version);
  const takeOver = duty === 'active' ? props.takeOver : {};
  const goal: JsonObject = {
    ...{ pool, colour, group: nameOf(colour), launch: hash, version, image, subnetIds, minSize, maxSize },
    scaleInProtection: props.scaleInProtection,
    parked: pins?.other === 'held' ? [] : [nameOf(otherColour(colour))],
    foreignGroups: userJson(takeOver.autoScalingGroups ?? []),
    managedGroups: userJson(takeOver.nodeGroups ?? []),
  };
  return { duty, template, group, goal };
}

function launchTemplate(side: Side, name: string, image: string, labels: Record<string, string>, tags: JsonObject) {
  const { host, blocks, colour, duty, launch } = side;
  const extraGroups =
    launch.securityGroupIds && blocks.local(`${colour}_security_groups`, userJson(launch.securityGroupIds));
  const script = blocks.local(`${colour}_user_data`, userData(launch, host.join, labels));
  const instanceTags = { Name: name, ...tags, [`kubernetes.io/cluster/${host.core.name}`]: 'owned' };
  const attributes = {
    name,
    image_id: image,
    instance_type: userJson(launch.instanceTypes[0]),
    user_data: interpolate(`base64encode(${script})`),
    iam_instance_profile: { arn: host.instanceProfile },
    vpc_security_group_ids: interpolate(`concat(${host.securityGroupIds}, ${extraGroups ?? '[]'})`),
    block_device_mappings: disks(launch),
    metadata_options: {
      http_endpoint: 'enabled',
      http_tokens: 'required',
      http_put_response_hop_limit: launch.imdsHopLimit ?? 1,
    },
    monitoring: { enabled: launch.detailedMonitoring ?? false },
    tag_specifications: ['instance', 'volume'].map((resource_type) => ({ resource_type, tags: instanceTags })),
    tags: { ...tags, 'evenkeel/duty': duty },
  };
  return blocks.resource('aws_launch_template', colour, attributes, { depends_on: [host.rollout.checked] });
}

function instances({ instanceTypes, spot }: Launch, template: string): Json {
  return {
    launch_template: {
      launch_template_specification: {
        launch_template_id: interpolate(`${template}.id`),
        version: interpolate(`${template}.latest_version`),
      },
      override: instanceTypes.map((type) => ({ instance_type: userText(type) })),
    },
    instances_distribution: {
      on_demand_percentage_above_base_capacity: spot ? 0 : 100,
      spot_allocation_strategy: 'price-capacity-optimized',
    },
  };
}

/** With these the autoscaler finds the group, and knows its nodes while it has none. */
function autoscalerTags(cluster: string, labels: object, { taints = [] }: Launch): JsonObject {
  const template = `${AUTOSCALER}/node-template`;
  return Object.fromEntries([
    [`${AUTOSCALER}/enabled`, 'true'],
    [`${AUTOSCALER}/${cluster}`, 'owned'],
    ...Object.entries(labels).map(([key, value]) => [`${template}/label/${key}`, value]),
    ...taints.map(({ key, value = '', effect }) => [`${template}/taint/${key}`, `${userText(value)}:${effect}`]),
  ]) as JsonObject;
}

function checkAgainstLive({ rollout, foreignVersion: live }: Host, subject: string, version: string): void {
  if (!live) return;
  const minor = minorOf(version);
  rollout.require(
    everyMinor(live, (theirs) => `${theirs} >= ${minor} && ${theirs} <= ${minor + KUBELET_LAG}`),
    `${subject} is pinned to ${version} and the control plane runs \${${live}[0]}. Nodes may be up to ${KUBELET_LAG} minor versions older than it, and never newer.`,
  );
}
