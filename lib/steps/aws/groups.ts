import * as scaling from '@aws-sdk/client-auto-scaling';
import type { V1Node } from '../kube/objects';
import { isAwsError, type ClientConfig } from './session';

export type Group = scaling.AutoScalingGroup;
export type Instance = scaling.Instance;

/** The most that one SetInstanceProtection call takes. */
const BATCH = 50;
const FRESH_MILLISECONDS = 2000;

export const instanceIdOf = (node: V1Node): string => node.spec?.providerID?.split('/').at(-1) ?? '';

/** The instances that are not on their way out. */
export function members(group: Group | undefined): Instance[] {
  return group?.Instances?.filter(({ LifecycleState = '' }) => !/^(Terminat|Detach)/.test(LifecycleState)) ?? [];
}

/** Auto Scaling groups by name. A read is reused for a moment, because the API throttles an account as a whole. */
export class Groups {
  private readonly client: scaling.AutoScalingClient;
  private readonly seen = new Map<string, { at: number; group: Group | undefined }>();

  constructor(config: ClientConfig) {
    this.client = new scaling.AutoScalingClient(config);
  }

  async get(name: string): Promise<Group | undefined> {
    const known = this.seen.get(name);
    if (known && Date.now() - known.at < FRESH_MILLISECONDS) return known.group;
    const found = await this.client.send(
      new scaling.DescribeAutoScalingGroupsCommand({ AutoScalingGroupNames: [name] }),
    );
    this.seen.set(name, { at: Date.now(), group: found.AutoScalingGroups?.[0] });
    return found.AutoScalingGroups?.[0];
  }

  /** Why the group's last launch failed, if it did. */
  async launchFailure(AutoScalingGroupName: string): Promise<string | undefined> {
    const request = new scaling.DescribeScalingActivitiesCommand({ AutoScalingGroupName, MaxRecords: 1 });
    const [last] = (await this.client.send(request)).Activities ?? [];
    return last?.StatusCode === 'Failed' ? last.StatusMessage : undefined;
  }

  async update(name: string, change: Omit<scaling.UpdateAutoScalingGroupType, 'AutoScalingGroupName'>): Promise<void> {
    await this.client.send(new scaling.UpdateAutoScalingGroupCommand({ AutoScalingGroupName: name, ...change }));
    this.seen.clear();
  }

  async stopLaunching(name: string): Promise<void> {
    await this.client.send(
      new scaling.SuspendProcessesCommand({ AutoScalingGroupName: name, ScalingProcesses: ['Launch'] }),
    );
  }

  /** Sets scale-in protection on a group's instances, and on those that it launches from now on. */
  async protect(name: string, ProtectedFromScaleIn: boolean): Promise<void> {
    if ((await this.get(name))?.NewInstancesProtectedFromScaleIn !== ProtectedFromScaleIn) {
      await this.update(name, { NewInstancesProtectedFromScaleIn: ProtectedFromScaleIn });
    }
    const ids = members(await this.get(name))
      .filter((one) => one.LifecycleState === 'InService' && one.ProtectedFromScaleIn !== ProtectedFromScaleIn)
      .map(({ InstanceId = '' }) => InstanceId);
    while (ids.length > 0) {
      const request = { AutoScalingGroupName: name, InstanceIds: ids.splice(0, BATCH), ProtectedFromScaleIn };
      await this.client.send(new scaling.SetInstanceProtectionCommand(request));
    }
    this.seen.clear();
  }

  /** Ends an instance, protected or not. Gives AWS's reason if it cannot just now. */
  async terminate(InstanceId: string, ShouldDecrementDesiredCapacity: boolean): Promise<string | undefined> {
    const request = { InstanceId, ShouldDecrementDesiredCapacity };
    try {
      await this.client.send(new scaling.TerminateInstanceInAutoScalingGroupCommand(request));
      return undefined;
    } catch (error) {
      // The group may be ending the instance by itself.
      const busy = ['ScalingActivityInProgressFault', 'ResourceContentionFault', 'ValidationError'];
      if (isAwsError(error, ...busy)) return String(error);
      throw error;
    } finally {
      this.seen.clear();
    }
  }
}
