import type { z } from 'zod';
import { userJson } from '../../cdk/text';
import { interpolate } from '../../terraform/template';
import type { ClusterCore } from './cluster-base';
import { ADDONS, type eksClusterProps } from './cluster-props';
import { role, trustServiceAccount } from './iam';
import type { Rollout } from './rollout';

type Props = z.output<typeof eksClusterProps>;
type Addon = (typeof ADDONS)[number];

const ROLES: Partial<Record<Addon, { account: string; policy: string }>> = {
  'vpc-cni': { account: 'aws-node', policy: 'AmazonEKS_CNI_Policy' },
  'aws-ebs-csi-driver': { account: 'ebs-csi-controller-sa', policy: 'service-role/AmazonEBSCSIDriverPolicy' },
};
/** A node needs these add-ons to become Ready. The other add-ons need a Ready node to run on. */
const DAEMONS: readonly Addon[] = ['vpc-cni', 'kube-proxy'];

export function addonsOf({ ebsCsi }: Props): Addon[] {
  return ADDONS.filter((name) => ebsCsi || name !== 'aws-ebs-csi-driver');
}

interface Setting {
  /** `cluster` and `oidc` are the Terraform addresses of the cluster and its OpenID provider. */
  readonly cluster: string;
  readonly oidc: string;
  readonly props: Props;
  readonly versions: Readonly<Record<string, string>>;
}

/** Declares the add-ons, and gives the addresses of those that must exist before a node joins. */
export function addAddons({ blocks, aws, tags }: ClusterCore, rollout: Rollout, setting: Setting): string[] {
  const daemons: string[] = [];
  for (const name of addonsOf(setting.props)) {
    const needs = ROLES[name];
    const own =
      needs &&
      role(blocks, name, {
        trust: trustServiceAccount(setting.oidc, needs.account),
        policies: { policy: aws.managedPolicy(needs.policy) },
        tags,
      });
    const values = setting.props.addonValues[name];
    const addon = blocks.element('aws_eks_addon', name, {
      cluster_name: interpolate(`${setting.cluster}.name`),
      addon_name: name,
      addon_version: setting.versions[name],
      service_account_role_arn: own && interpolate(`${own.address}.arn`),
      configuration_values: values && interpolate(`jsonencode(${blocks.local(`${name}_values`, userJson(values))})`),
      resolve_conflicts_on_create: 'OVERWRITE',
      resolve_conflicts_on_update: 'PRESERVE',
      // Replacing an add-on whose creation failed would otherwise delete its running pods.
      preserve: true,
      tags,
    });
    if (DAEMONS.includes(name)) {
      if (own) addon.addOverride('depends_on', own.grants);
      daemons.push(addon.address);
    } else rollout.needsNodes(addon, own?.grants ?? []);
  }
  rollout.cutOverAfter(...daemons);
  return daemons;
}
