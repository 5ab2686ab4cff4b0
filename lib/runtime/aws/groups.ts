import * as scaling from '@aws-sdk/client-auto-scaling';
import type { V1Node } from '../kube/objects';
import { waitWhile } from '../progress';
import { GroupReader, type Group, type Instance } from './group-reader';
import { isAwsError } from './session';

/** The most that one SetInstanceProtection call takes. */
const BATCH = 50;
const BUSY = ['ScalingActivityInProgressFault', 'ResourceContentionFault'];
const BUSY_SECONDS = 300;

export const instanceIdOf = (node: V1Node): string => node.spec?.providerID?.split('/').at(-1) ?? '';

/** The instances that are not on their way out. */
export function members(group: Group | undefined): Instance[] {
  return group?.Instances?.filter(({ LifecycleState = '' }) => !/^(Terminat|Detach)/.test(LifecycleState)) ?? [];
}

/** Reads and changes Auto Scaling groups. */
export class Groups extends GroupReader {
  private readonly ended = new Set<string | undefined>();

  /** An instance that was ended here is left out at once, without waiting for AWS to say so. */
  override async get(name: string): Promise<Group | undefined> {
    const group = await super.get(name);
    return group && { ...group, Instances: group.Instances?.filter(({ InstanceId }) => !this.ended.has(InstanceId)) };
  }

  /** Why the group's last launch failed, if it did. */
  async launchFailure(AutoScalingGroupName: string): Promise<string | undefined> {
    const request = new scaling.DescribeScalingActivitiesCommand({ AutoScalingGroupName, MaxRecords: 1 });
    const [last] = (await this.client.send(request)).Activities ?? [];
    return last?.StatusCode === 'Failed' ? last.StatusMessage : undefined;
  }

  async update(name: string, change: Omit<scaling.UpdateAutoScalingGroupType, 'AutoScalingGroupName'>): Promise<void> {
    const request = { AutoScalingGroupName: name, ...change };
    const attempt = () =>
      this.client.send(new scaling.UpdateAutoScalingGroupCommand(request)).then(
        () => undefined,
        (error: unknown) => {
          if (!isAwsError(error, ...BUSY)) throw error;
          return `${name} cannot be changed yet: ${String(error)}`;
        },
      );
    const onTimeout = (reason: string) => `Gave up after ${BUSY_SECONDS} s. ${reason}`;
    await waitWhile(attempt, { timeoutSeconds: BUSY_SECONDS, intervalMilliseconds: 2000, onTimeout });
    this.seen.clear();
  }

  async setLaunching(AutoScalingGroupName: string, on: boolean): Promise<void> {
    const request = { AutoScalingGroupName, ScalingProcesses: ['Launch'] };
    if (on) await this.client.send(new scaling.ResumeProcessesCommand(request));
    else await this.client.send(new scaling.SuspendProcessesCommand(request));
    this.seen.clear();
  }

  /** Makes these the group's target groups. */
  async attach(AutoScalingGroupName: string, wanted: readonly string[]): Promise<void> {
    const attached = (await this.get(AutoScalingGroupName))?.TargetGroupARNs ?? [];
    const request = (arn: string) => ({ AutoScalingGroupName, TargetGroupARNs: [arn] });
    for (const arn of wanted.filter((arn) => !attached.includes(arn))) {
      await this.client.send(new scaling.AttachLoadBalancerTargetGroupsCommand(request(arn)));
    }
    for (const arn of attached.filter((arn) => !wanted.includes(arn))) {
      await this.client.send(new scaling.DetachLoadBalancerTargetGroupsCommand(request(arn)));
    }
    this.seen.clear();
  }

  /** Drops what has been read, after a change that went through another API. */
  forget(): void {
    this.seen.clear();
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
      this.ended.add(InstanceId);
      return undefined;
    } catch (error) {
      // The group may be ending the instance by itself.
      if (isAwsError(error, ...BUSY, 'ValidationError')) return String(error);
      throw error;
    } finally {
      this.seen.clear();
    }
  }
}
