import * as classic from '@aws-sdk/client-elastic-load-balancing';
import * as elb from '@aws-sdk/client-elastic-load-balancing-v2';
import { unlessGone, type ClientConfig } from './session';

const GONE = [
  'TargetGroupNotFoundException',
  'InvalidTargetException',
  'AccessPointNotFoundException',
  'InvalidEndPointException',
];

/** Someone else may delete any load balancer or instance in the VPC while a cutover runs. */
const unlessDeleted = <T>(call: Promise<T>) => unlessGone(call, ...GONE);

export interface Target {
  readonly id: string;
  readonly port?: number;
  readonly state: 'healthy' | 'draining' | 'other';
}

/** A target group of instances, or a classic load balancer. */
export interface TargetSet {
  /** As an Auto Scaling group refers to it: an ARN, or a classic balancer's name. */
  readonly key: string;
  readonly name: string;
  targets(): Promise<Target[]>;
  add(target: Pick<Target, 'id' | 'port'>): Promise<unknown>;
  drop(target: Target): Promise<unknown>;
}

export async function targetSetsIn(config: ClientConfig, vpcId: string | undefined): Promise<TargetSet[]> {
  const sets: TargetSet[] = [];
  const client = new elb.ElasticLoadBalancingV2Client(config);
  for await (const { TargetGroups = [] } of elb.paginateDescribeTargetGroups({ client }, {})) {
    const ours = TargetGroups.filter(({ VpcId, TargetType }) => VpcId === vpcId && TargetType === 'instance');
    sets.push(...ours.map((group) => targetGroup(client, group)));
  }
  const old = new classic.ElasticLoadBalancingClient(config);
  for await (const { LoadBalancerDescriptions = [] } of classic.paginateDescribeLoadBalancers({ client: old }, {})) {
    const ours = LoadBalancerDescriptions.filter(({ VPCId }) => VPCId === vpcId);
    sets.push(...ours.map(({ LoadBalancerName = '' }) => classicBalancer(old, LoadBalancerName)));
  }
  return sets;
}

function targetGroup(client: elb.ElasticLoadBalancingV2Client, group: elb.TargetGroup): TargetSet {
  const { TargetGroupArn = '' } = group;
  const request = ({ id, port }: Pick<Target, 'id' | 'port'>) => ({
    TargetGroupArn,
    Targets: [{ Id: id, Port: port }],
  });
  return {
    key: TargetGroupArn,
    name: `target group ${group.TargetGroupName}`,
    async targets() {
      const found = await unlessDeleted(client.send(new elb.DescribeTargetHealthCommand({ TargetGroupArn })));
      return (found?.TargetHealthDescriptions ?? []).map(({ Target, TargetHealth: { State = '' } = {} }) => ({
        id: Target?.Id ?? '',
        port: Target?.Port,
        state: State.endsWith('draining') ? 'draining' : State === 'healthy' ? 'healthy' : 'other',
      }));
    },
    add: (target) => unlessDeleted(client.send(new elb.RegisterTargetsCommand(request(target)))),
    drop: (target) => unlessDeleted(client.send(new elb.DeregisterTargetsCommand(request(target)))),
  };
}

function classicBalancer(client: classic.ElasticLoadBalancingClient, LoadBalancerName: string): TargetSet {
  const request = (InstanceId: string) => ({ LoadBalancerName, Instances: [{ InstanceId }] });
  return {
    key: LoadBalancerName,
    name: `load balancer ${LoadBalancerName}`,
    async targets() {
      const found = await unlessDeleted(client.send(new classic.DescribeInstanceHealthCommand({ LoadBalancerName })));
      return (found?.InstanceStates ?? []).map(({ InstanceId = '', State, Description = '' }) => ({
        id: InstanceId,
        state: /deregistration/i.test(Description) ? 'draining' : State === 'InService' ? 'healthy' : 'other',
      }));
    },
    add: ({ id }) => unlessDeleted(client.send(new classic.RegisterInstancesWithLoadBalancerCommand(request(id)))),
    drop: ({ id }) => unlessDeleted(client.send(new classic.DeregisterInstancesFromLoadBalancerCommand(request(id)))),
  };
}
