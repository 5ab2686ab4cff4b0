import * as classic from '@aws-sdk/client-elastic-load-balancing';
import * as elb from '@aws-sdk/client-elastic-load-balancing-v2';
import type { ClientConfig } from './session';
import { paced, targetGroupsIn, type Target, type TargetGroup } from './target-groups';

const CROSS_ZONE = 'load_balancing.cross_zone.enabled';

/** A target group of instances, or a classic load balancer. */
export interface TargetSet {
  /** As an Auto Scaling group refers to it: an ARN, or a classic balancer's name. */
  readonly key: string;
  readonly name: string;
  targets(): Promise<Target[]>;
  /** Whether a request that arrives in one zone can go to a target in another. */
  crossesZones(): Promise<boolean>;
  add(target: Pick<Target, 'id' | 'port'>): Promise<unknown>;
  drop(target: Target): Promise<unknown>;
}

export async function targetSetsIn(config: ClientConfig, vpcId: string | undefined): Promise<TargetSet[]> {
  const client = new elb.ElasticLoadBalancingV2Client(config);
  const sets = (await targetGroupsIn(config, vpcId, 'instance')).map((group) => targetGroup(client, group));
  const old = new classic.ElasticLoadBalancingClient(config);
  for await (const { LoadBalancerDescriptions = [] } of classic.paginateDescribeLoadBalancers({ client: old }, {})) {
    const ours = LoadBalancerDescriptions.filter(({ VPCId }) => VPCId === vpcId);
    sets.push(...ours.map(({ LoadBalancerName = '' }) => classicBalancer(old, LoadBalancerName)));
  }
  return sets;
}

function targetGroup(client: elb.ElasticLoadBalancingV2Client, group: TargetGroup): TargetSet {
  const { TargetGroupArn = '', LoadBalancerArns: [LoadBalancerArn] = [] } = group.description;
  const request = ({ id, port }: Pick<Target, 'id' | 'port'>) => ({
    TargetGroupArn,
    Targets: [{ Id: id, Port: port }],
  });
  const setting = (found?: { Attributes?: { Key?: string; Value?: string }[] }) =>
    found?.Attributes?.find(({ Key }) => Key === CROSS_ZONE)?.Value;
  return {
    ...group,
    key: TargetGroupArn,
    async crossesZones() {
      if (!LoadBalancerArn) return true;
      const ofGroup = new elb.DescribeTargetGroupAttributesCommand({ TargetGroupArn });
      const own = setting(await paced(() => client.send(ofGroup)));
      if (own === 'true' || own === 'false') return own === 'true';
      const ofBalancer = new elb.DescribeLoadBalancerAttributesCommand({ LoadBalancerArn });
      return setting(await paced(() => client.send(ofBalancer))) !== 'false';
    },
    add: (target) => paced(() => client.send(new elb.RegisterTargetsCommand(request(target)))),
    drop: (target) => paced(() => client.send(new elb.DeregisterTargetsCommand(request(target)))),
  };
}

function classicBalancer(client: classic.ElasticLoadBalancingClient, LoadBalancerName: string): TargetSet {
  const request = (InstanceId: string) => ({ LoadBalancerName, Instances: [{ InstanceId }] });
  return {
    key: LoadBalancerName,
    name: `load balancer ${LoadBalancerName}`,
    async targets() {
      const found = await paced(() => client.send(new classic.DescribeInstanceHealthCommand({ LoadBalancerName })));
      return (found?.InstanceStates ?? []).map(({ InstanceId = '', State, Description = '' }) => ({
        id: InstanceId,
        state: /deregistration/i.test(Description) ? 'draining' : State === 'InService' ? 'healthy' : 'other',
      }));
    },
    async crossesZones() {
      const command = new classic.DescribeLoadBalancerAttributesCommand({ LoadBalancerName });
      const found = await paced(() => client.send(command));
      return found?.LoadBalancerAttributes?.CrossZoneLoadBalancing?.Enabled !== false;
    },
    add: ({ id }) => paced(() => client.send(new classic.RegisterInstancesWithLoadBalancerCommand(request(id)))),
    drop: ({ id }) => paced(() => client.send(new classic.DeregisterInstancesFromLoadBalancerCommand(request(id)))),
  };
}
