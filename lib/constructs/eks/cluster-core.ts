import type { Construct } from 'constructs';
import { Blocks } from '../../cdk/blocks';
import { placeOf } from '../../cdk/project';
import { RolloutStack } from '../../cdk/rollout-stack';
import { terraformName } from '../../cdk/terraform-name';
import { userJson, userText } from '../../cdk/text';
import { LOCK_FILE } from '../../contracts/lock';
import type { PinRequest } from '../../contracts/pins';
import { interpolate } from '../../terraform/template';
import { shorten } from '../../util/hash';
import type { JsonObject } from '../../util/json';
import { requestPins, type Pinned } from '../cluster/pins';
import { AwsAccount } from './aws/account';
import type { AwsProps } from './aws/aws-props';
import { role, trustService } from './aws/iam';
import type { Rollout } from './rollout';

export interface SharedProps extends AwsProps {
  readonly name?: string;
  readonly version?: string;
  readonly tags: Readonly<Record<string, string>>;
  readonly nodePolicyArns: Readonly<Record<string, string>>;
}

/** What `EksCluster` and `ExistingEksCluster` have in common. */
export class ClusterCore {
  readonly blocks: Blocks;
  readonly aws: AwsAccount;
  readonly name: string;
  readonly tags: JsonObject;
  private readonly stack: RolloutStack;

  constructor(
    owner: Construct,
    private readonly props: SharedProps,
    private readonly pinSettings: JsonObject = {},
  ) {
    this.stack = RolloutStack.around(owner);
    this.blocks = new Blocks(owner, terraformName(owner));
    this.aws = AwsAccount.of(owner, props);
    this.name = userText(props.name ?? owner.node.id);
    this.tags = userJson(props.tags) as JsonObject;
  }

  pins(request: Pick<PinRequest, 'addons' | 'laterAddons' | 'pools' | 'groups'>): Pinned {
    const cluster = `${this.stack.node.id}/${this.blocks.name}`;
    const settings = { aws: this.aws.forPins, ...this.pinSettings };
    return requestPins(this.stack, { cloud: 'eks', cluster, settings, version: this.props.version, ...request });
  }

  warn(scope: Construct, message: string): void {
    this.stack.addNote({ level: 'warning', where: placeOf(scope), message });
  }

  /** Makes the plan fail if the lock file lacks a version. Synth is offline, so it cannot look one up. */
  refuseToPlan(scope: Construct, rollout: Rollout, missing: readonly string[]): void {
    if (missing.length === 0) return;
    const message = `${LOCK_FILE} has no pin for ${missing.join(', ')}. Run evenkeel pin before you plan.`;
    this.warn(scope, message);
    // Terraform refuses a condition that refers to nothing.
    rollout.require(`${this.aws.region} == ""`, userText(message));
  }

  /** All pools and colours share one IAM role, so that no cutover changes which nodes may join. */
  nodeRole(cluster: string, more: readonly string[]) {
    const names = ['AmazonEKSWorkerNodePolicy', 'AmazonEC2ContainerRegistryPullOnly', ...more];
    const policies = {
      ...Object.fromEntries(names.map((name) => [name, this.aws.managedPolicy(name)])),
      ...(userJson(this.props.nodePolicyArns) as JsonObject),
    };
    const trust = trustService('ec2.amazonaws.com');
    const { address, grants } = role(this.blocks, 'node', { trust, policies, tags: this.tags });
    const arn = `${address}.arn`;
    const entry = { cluster_name: cluster, principal_arn: interpolate(arn), type: 'EC2_LINUX', tags: this.tags };
    const needs = [...grants, this.blocks.resource('aws_eks_access_entry', 'node', entry)];
    return { name: interpolate(`${address}.name`), arn, needs, policyArns: Object.values(policies) };
  }

  instanceProfile(roleName: string): string {
    const name_prefix = `${shorten(this.blocks.name, 32)}-node-`;
    const profile = this.blocks.resource('aws_iam_instance_profile', 'node', {
      name_prefix,
      role: roleName,
      tags: this.tags,
    });
    return interpolate(`${profile}.arn`);
  }
}
