import type { z } from 'zod';
import { userJson, userText } from '../../cdk/text';
import type { ClusterPins } from '../../contracts/lock';
import { compareVersions, minorOf } from '../../kubernetes/version-skew';
import { interpolate } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import { role, trustService } from './aws/iam';
import type { ClusterCore } from './cluster-core';
import { vpcProps, type eksClusterProps } from './cluster-props';
import { everyMinor } from './host';
import type { Rollout } from './rollout';

type Props = z.output<typeof eksClusterProps>;

/** The ARN of the key that encrypts the cluster's data, if it has one that is not AWS's. */
export function encryptionKey({ blocks, name, tags }: ClusterCore, { encryption }: Props): string | undefined {
  if (!encryption) return undefined;
  const key = blocks.element('aws_kms_key', '', {
    description: `EKS cluster ${name}`,
    enable_key_rotation: true,
    tags,
  });
  if (encryption === true) return interpolate(`${key.address}.arn`);
  // EKS cannot change a cluster's key. If evenkeel has made one, this block fails the plan that would destroy it.
  key.addOverride('count', 0);
  key.addOverride('lifecycle', { prevent_destroy: true });
  return userText(encryption);
}

export function controlPlane(
  core: ClusterCore,
  props: Props,
  { version, subnet_ids, key }: JsonObject,
  checked: string,
): string {
  const { blocks, name, tags } = core;
  const { address, grants } = role(blocks, 'cluster', {
    trust: trustService('eks.amazonaws.com', ['sts:AssumeRole', 'sts:TagSession']),
    policies: { AmazonEKSClusterPolicy: core.aws.managedPolicy('AmazonEKSClusterPolicy') },
    ...(key !== undefined && {
      allows: [{ Action: ['kms:Encrypt', 'kms:Decrypt', 'kms:ListGrants', 'kms:DescribeKey'], Resource: key }],
      // Preflight refuses a change of key, and until then the cluster must keep its use of the old one.
      after: [checked],
    }),
    tags,
  });
  // The log group is made before the cluster, or EKS would make one whose logs never expire.
  const logs = blocks.resource('aws_cloudwatch_log_group', '', {
    name: `/aws/eks/${name}/cluster`,
    retention_in_days: props.logRetentionDays,
    tags,
  });
  return blocks.resource('aws_eks_cluster', '', {
    name,
    version,
    role_arn: interpolate(`${address}.arn`),
    bootstrap_self_managed_addons: false,
    access_config: { authentication_mode: 'API', bootstrap_cluster_creator_admin_permissions: props.creatorIsAdmin },
    vpc_config: {
      subnet_ids,
      endpoint_private_access: true,
      endpoint_public_access: props.endpoint.public,
      public_access_cidrs: userJson(
        props.endpoint.allowedCidrs ?? (props.endpoint.public === true ? ['0.0.0.0/0'] : undefined),
      ),
    },
    enabled_cluster_log_types: props.logs,
    ...(props.serviceCidr && { kubernetes_network_config: { service_ipv4_cidr: userText(props.serviceCidr) } }),
    ...(key !== undefined && { encryption_config: { resources: ['secrets'], provider: { key_arn: key } } }),
    // EKS would refuse the failing insights that the user has allowed. Preflight has already refused all others.
    ...(props.cutover.allow?.insights?.length && { force_update_version: true }),
    tags,
    depends_on: [checked, logs, ...grants],
    lifecycle: { ignore_changes: ['access_config[0].bootstrap_cluster_creator_admin_permissions'] },
  });
}

/** Fails the plan for changes that the AWS provider lets through, and that EKS refuses only once harm is done. */
export function checkAgainstLive(
  { blocks, name }: ClusterCore,
  rollout: Rollout,
  pins: ClusterPins,
  props: Props,
): void {
  const { version, previous } = pins;
  const exists = `contains(${blocks.data('aws_eks_clusters', '')}.names, ${blocks.local('name', name)})`;
  const cluster = blocks.data('aws_eks_cluster', 'live', { name }, interpolate(`${exists} ? 1 : 0`));
  const live = `${cluster}[*].version`;
  const state = `The control plane runs \${join("", ${live})} and evenkeel.lock.json pins ${version}`;
  rollout.require(
    everyMinor(live, (minor) => `${minor} >= ${minorOf(version) - 1}`),
    `${state}, which skips a minor version. Apply each version in turn.`,
  );
  const asked = previous !== undefined && compareVersions(previous.version, version) > 0;
  rollout.require(
    everyMinor(live, (minor) => `${minor} <= ${minorOf(version) + Number(asked)}`),
    `${state}, which would lower it. Restore the newer pins, and use evenkeel rollback to flip the workers back.`,
  );
  if (props.subnetIds) return;
  const { zones } = props.vpc ?? vpcProps.parse({});
  rollout.require(
    `alltrue([for live in ${cluster} : length(live.vpc_config[0].subnet_ids) <= ${typeof zones === 'number' ? zones : zones.length}])`,
    'vpc.zones has fewer zones than the running cluster, so a subnet that it uses would be deleted. Put the zone back.',
  );
}
