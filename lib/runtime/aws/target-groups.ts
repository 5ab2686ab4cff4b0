import * as elb from '@aws-sdk/client-elastic-load-balancing-v2';
import { setTimeout as sleep } from 'node:timers/promises';
import { unlessGone, type ClientConfig } from './session';

const GONE = [
  'TargetGroupNotFoundException',
  'LoadBalancerNotFoundException',
  'InvalidTargetException',
  'AccessPointNotFoundException',
  'InvalidEndPointException',
];
/** The load balancer controller shares the account's allowance, and needs it most while pods move. */
const CALLS_PER_SECOND = 10;

let turn = Promise.resolve();

/** Makes a call in its turn. It gives undefined if someone has deleted the load balancer or the instance. */
export async function paced<T>(call: () => Promise<T>): Promise<T | undefined> {
  const mine = turn;
  turn = mine.then(() => sleep(1000 / CALLS_PER_SECOND));
  await mine;
  return unlessGone(call(), ...GONE);
}

export interface Target {
  /** An instance's id, or a pod's address. */
  readonly id: string;
  readonly port?: number;
  readonly state: 'healthy' | 'draining' | 'other';
}

/** A target group, to read. */
export interface TargetGroup {
  readonly description: elb.TargetGroup;
  readonly name: string;
  targets(): Promise<Target[]>;
}

export async function targetGroupsIn(
  config: ClientConfig,
  vpcId: string | undefined,
  type: 'instance' | 'ip',
): Promise<TargetGroup[]> {
  const client = new elb.ElasticLoadBalancingV2Client(config);
  const found: elb.TargetGroup[] = [];
  for await (const { TargetGroups = [] } of elb.paginateDescribeTargetGroups({ client }, {})) {
    found.push(...TargetGroups.filter(({ VpcId, TargetType }) => VpcId === vpcId && TargetType === type));
  }
  return found.map((description) => ({
    description,
    name: `target group ${description.TargetGroupName}`,
    async targets() {
      const { TargetGroupArn } = description;
      const health = await paced(() => client.send(new elb.DescribeTargetHealthCommand({ TargetGroupArn })));
      return (health?.TargetHealthDescriptions ?? []).map(({ Target, TargetHealth: { State = '' } = {} }) => ({
        id: Target?.Id ?? '',
        port: Target?.Port,
        state: State.endsWith('draining') ? 'draining' : State === 'healthy' ? 'healthy' : 'other',
      }));
    },
  }));
}
