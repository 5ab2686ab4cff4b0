import type { z } from 'zod';
import { userJson, userText } from '../../../cdk/text';
import { NODE_ADDONS, VALUES_TAG } from '../../../contracts/eks';
import { interpolate } from '../../../terraform/template';
import type { JsonObject } from '../../../util/json';
import type { AwsAccount } from '../aws/account';
import { role, trustServiceAccount } from '../aws/iam';
import type { ClusterCore } from '../cluster-core';
import { ADDONS, type eksClusterProps } from '../cluster-props';
import type { Rollout } from '../rollout';

type Props = z.output<typeof eksClusterProps>;

interface Addon {
  readonly name: string;
  readonly values?: object;
  readonly role?: { readonly account: string; readonly namespace?: string; readonly policies: JsonObject };
  readonly beforeNodes: boolean;
}

const ROLES: Readonly<Record<string, { account: string; policy: string }>> = {
  'vpc-cni': { account: 'aws-node', policy: 'AmazonEKS_CNI_Policy' },
  'aws-ebs-csi-driver': { account: 'ebs-csi-controller-sa', policy: 'service-role/AmazonEBSCSIDriverPolicy' },
};

export function addonsOf({ ebsCsi, defaultStorageClass, addonValues, addons }: Props, aws: AwsAccount): Addon[] {
  const usual = ADDONS.filter((name) => ebsCsi || name !== 'aws-ebs-csi-driver').map((name) => {
    const needs = ROLES[name];
    const storage = name === 'aws-ebs-csi-driver' && defaultStorageClass;
    return {
      name,
      values: storage ? { defaultStorageClass: { enabled: true }, ...addonValues[name] } : addonValues[name],
      role: needs && { account: needs.account, policies: { policy: aws.managedPolicy(needs.policy) } },
      beforeNodes: NODE_ADDONS.includes(name),
    };
  });
  const more = Object.entries(addons).map(
    ([name, { values = {}, role, beforeNodes = NODE_ADDONS.includes(name) }]) => ({
      name,
      // EKS keeps the values of an add-on that is given none, so these get an empty set.
      values,
      role: role && {
        account: userText(role.serviceAccount),
        namespace: role.namespace && userText(role.namespace),
        policies: userJson(role.policyArns) as JsonObject,
      },
      beforeNodes,
    }),
  );
  return [...usual, ...more];
}

interface Setting {
  /** `cluster` and `oidc` are the Terraform addresses of the cluster and its OpenID provider. */
  readonly cluster: string;
  readonly oidc: string;
  readonly addons: readonly Addon[];
  readonly versions: Readonly<Record<string, string>>;
}

/** Declares the add-ons, and gives the addresses of those that must exist before a node joins, and of CoreDNS. */
export function addAddons({ blocks, tags }: ClusterCore, rollout: Rollout, setting: Setting) {
  const daemons: string[] = [];
  let dns = '';
  for (const { name, values, role: needs, beforeNodes } of setting.addons) {
    const trust = needs && trustServiceAccount(setting.oidc, needs.account, needs.namespace);
    const own = trust && role(blocks, name, { trust, policies: needs.policies, tags });
    const configuration =
      values &&
      `jsonencode(${Object.keys(values).length > 0 ? blocks.local(`${name}_values`, userJson(values)) : '{}'})`;
    const addon = blocks.element('aws_eks_addon', name, {
      cluster_name: interpolate(`${setting.cluster}.name`),
      addon_name: name,
      addon_version: setting.versions[name],
      service_account_role_arn: own && interpolate(`${own.address}.arn`),
      configuration_values: configuration && interpolate(configuration),
      resolve_conflicts_on_create: 'OVERWRITE',
      resolve_conflicts_on_update: 'PRESERVE',
      // Replacing an add-on whose creation failed would otherwise delete its running pods.
      preserve: true,
      tags: values ? { ...tags, [VALUES_TAG]: 'true' } : tags,
    });
    if (beforeNodes) {
      if (own) addon.addOverride('depends_on', own.grants);
      daemons.push(addon.address);
    } else rollout.needsNodes(addon, own?.grants ?? []);
    if (name === 'coredns') dns = addon.address;
  }
  rollout.cutOverAfter(...daemons);
  return { daemons, dns };
}
