import type { Blocks } from '../../cdk/blocks';
import { userJson, userText } from '../../cdk/text';
import { COLOUR_LABEL, LAUNCH_LABEL, POOL_LABEL } from '../../contracts/cutover';
import { otherColour, type Colour, type PoolPins } from '../../contracts/lock';
import { KUBELET_LAG, minorOf } from '../../kubernetes/version-skew';
import { interpolate } from '../../terraform/template';
import type { Json, JsonObject } from '../../util/json';
import { everyMinor, type Host } from './cluster-base';
import { groupProblems } from './group-limits';
import { disks, type Launch } from './launch';
import { userData } from './user-data';
import type { PoolProps } from './workers-props';

type Duty = 'active' | 'held' | 'parked';

const AUTOSCALER = 'k8s.io/cluster-autoscaler';
const METRICS = ['MinSize', 'MaxSize', 'DesiredCapacity', 'InServiceInstances', 'PendingInstances', 'TotalInstances'];

interface Side {
  readonly host: Host;
  readonly blocks: Blocks;
  readonly props: PoolProps;
  readonly pool: string;
  readonly colour: Colour;
  readonly duty: Duty;
  readonly launch: Launch;
  readonly pins: PoolPins | undefined;
}

/** One colour of a pool: its launch template, its Auto Scaling group, and the cutover's goal for it. */
export function colourGroup(side: Side) {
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
  const group = blocks.resource('aws_autoscaling_group', colour, {
    name: nameOf(colour),
    min_size: minSize,
    max_size: maxSize,
    desired_capacity: fixed ?? props.initialSize ?? minSize,
    vpc_zone_identifier: subnetIds,
    mixed_instances_policy: instances(launch, template),
    protect_from_scale_in: props.scaleInProtection,
    // Rebalancing across zones would terminate nodes without draining them.
    suspended_processes: ['AZRebalance'],
    // The cutover waits for Ready nodes. The provider's own wait fails on a group that shrinks.
    wait_for_capacity_timeout: '0',
    enabled_metrics: props.groupMetrics ? METRICS.map((metric) => `Group${metric}`) : [],
    target_group_arns: userJson(props.targetGroupArns),
    tag: Object.entries(groupTags).map(([key, value]) => ({ key, value, propagate_at_launch: false })),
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
  const problems = groupProblems(nameOf(colour), groupTags);
  if (props.takeOver.autoScalingGroups?.includes(nameOf(colour))) {
    problems.push(`takeOver: ${nameOf(colour)} is this pool's own group, and would be emptied. Leave it out.`);
  }
  return { duty, template, group, goal, problems };
}

function launchTemplate(side: Side, name: string, image: string, labels: Record<string, string>, tags: JsonObject) {
  const { host, blocks, colour, duty, launch } = side;
  const extraGroups =
    launch.securityGroupIds && blocks.local(`${colour}_security_groups`, userJson(launch.securityGroupIds));
  const script = blocks.local(`${colour}_user_data`, userData(launch, host.join, labels));
  const instanceTags = { Name: name, ...tags, [`kubernetes.io/cluster/${host.core.name}`]: 'owned' };
  return blocks.resource('aws_launch_template', colour, {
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
    depends_on: [host.rollout.checked],
  });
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

/** The tags by which the autoscaler finds a group, and learns its labels and taints while it has no nodes. */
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
