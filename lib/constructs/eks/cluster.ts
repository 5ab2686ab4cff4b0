import { Construct } from 'constructs';
import type { z } from 'zod';
import { tokenFor } from '../../cdk/blocks';
import { parseProps } from '../../cdk/props';
import { userJson, userText } from '../../cdk/text';
import type { ClusterPins } from '../../contracts/lock';
import { compareVersions, minorOf } from '../../kubernetes/version-skew';
import { interpolate } from '../../terraform/template';
import type { JsonObject } from '../../util/json';
import { addAddons, addonsOf } from './addons';
import { addAutoscaler } from './autoscaler';
import { ClusterCore, everyMinor, joinDetails, setHost } from './cluster-base';
import { autoscalerProps, eksClusterProps, type EksClusterProps, vpcProps } from './cluster-props';
import { role, trustService } from './iam';
import { network } from './network';
import { Rollout } from './rollout';

type Props = z.output<typeof eksClusterProps>;

/** An EKS control plane and its add-ons, at the versions in evenkeel.lock.json. `BlueGreenWorkers` gives it nodes. */
export class EksCluster extends Construct {
  /** These are tokens, for resources and outputs of the same stack. */
  readonly clusterName: string;
  readonly vpcId: string;
  readonly securityGroupId: string;
  readonly nodeRoleArn: string;
  /** For the IAM roles of your own service accounts. */
  readonly oidcProviderArn: string;

  constructor(scope: Construct, id: string, given: EksClusterProps = {}) {
    super(scope, id);
    const props = parseProps(this, eksClusterProps, given);
    const core = new ClusterCore(this, props);
    const { blocks, name, tags } = core;
    const { pins, missing } = core.pins({ addons: addonsOf(props) });
    const version = pins?.version ?? props.version ?? null;
    const rollout = new Rollout(this, core.aws, { cluster: name, version, cutover: userJson(props.cutover) });
    core.refuseToPlan(this, rollout, missing);
    if (pins) checkAgainstLive(core, rollout, pins);

    const vpc = props.subnetIds ? undefined : network(blocks, props.vpc ?? vpcProps.parse({}), name, tags);
    const subnetIds = vpc?.privateSubnetIds ?? userJson(props.subnetIds);
    const cluster = controlPlane(core, props, { version, subnet_ids: subnetIds }, rollout.checked);
    const securityGroup = `${cluster}.vpc_config[0].cluster_security_group_id`;
    this.clusterName = tokenFor(`${cluster}.name`);
    this.vpcId = tokenFor(`${cluster}.vpc_config[0].vpc_id`);
    this.securityGroupId = tokenFor(securityGroup);

    const oidc = blocks.resource('aws_iam_openid_connect_provider', '', {
      url: interpolate(`${cluster}.identity[0].oidc[0].issuer`),
      client_id_list: ['sts.amazonaws.com'],
      tags,
    });
    this.oidcProviderArn = tokenFor(`${oidc}.arn`);
    const node = core.nodeRole(this.clusterName, []);
    this.nodeRoleArn = tokenFor(node.arn);
    rollout.cutOverAfter(cluster, ...this.access(core, props));
    const daemons = addAddons(core, rollout, { cluster, oidc, props, versions: pins?.addons ?? {} });
    if (props.autoscaler) {
      const settings = props.autoscaler === true ? autoscalerProps.parse({}) : props.autoscaler;
      addAutoscaler(this, core, { cluster, oidc, version, after: rollout.finished }, settings);
    }

    setHost(this, {
      core,
      rollout,
      join: joinDetails(cluster),
      subnetIds,
      securityGroupIds: `[${securityGroup}]`,
      instanceProfile: core.instanceProfile(node.name),
      launchedWith: {},
      needs: [...node.needs, ...daemons, ...(vpc?.routes ?? [])],
    });
  }

  private access({ blocks, aws, tags }: ClusterCore, { admins, endpoint }: Props): string[] {
    const grants = Object.entries(admins).map(([name, arn]) => {
      const who = { cluster_name: this.clusterName, principal_arn: userText(arn) };
      const entry = blocks.resource('aws_eks_access_entry', `admin_${name}`, { ...who, tags });
      const policy_arn = `arn:\${${aws.partition}}:eks::aws:cluster-access-policy/AmazonEKSClusterAdminPolicy`;
      const association = { ...who, policy_arn, access_scope: { type: 'cluster' }, depends_on: [entry] };
      return blocks.resource('aws_eks_access_policy_association', `admin_${name}`, association);
    });
    if (!endpoint.privateCidrs) return grants;
    const rule = blocks.resource('aws_security_group_rule', 'private_endpoint', {
      security_group_id: this.securityGroupId,
      type: 'ingress',
      protocol: 'tcp',
      from_port: 443,
      to_port: 443,
      cidr_blocks: userJson(endpoint.privateCidrs),
    });
    return [...grants, rule];
  }
}

function controlPlane(core: ClusterCore, props: Props, { version, subnet_ids }: JsonObject, checked: string): string {
  const { blocks, name, tags } = core;
  const ownKey = () =>
    blocks.resource('aws_kms_key', '', { description: `EKS cluster ${name}`, enable_key_rotation: true, tags });
  const key =
    props.encryption === true ? interpolate(`${ownKey()}.arn`) : props.encryption && userText(props.encryption);
  const { address, grants } = role(blocks, 'cluster', {
    trust: trustService('eks.amazonaws.com', ['sts:AssumeRole', 'sts:TagSession']),
    policies: { AmazonEKSClusterPolicy: core.aws.managedPolicy('AmazonEKSClusterPolicy') },
    ...(key && {
      allows: [{ Action: ['kms:Encrypt', 'kms:Decrypt', 'kms:ListGrants', 'kms:DescribeKey'], Resource: key }],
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
    ...(key && { encryption_config: { resources: ['secrets'], provider: { key_arn: key } } }),
    // EKS would refuse the failing insights that the user has allowed. Preflight has already refused all others.
    ...(props.cutover.allow?.insights?.length && { force_update_version: true }),
    tags,
    depends_on: [checked, logs, ...grants],
    lifecycle: { ignore_changes: ['access_config[0].bootstrap_cluster_creator_admin_permissions'] },
  });
}

/** Fails the plan if the pinned version skips a minor version or goes back, which the AWS provider lets through. */
function checkAgainstLive({ blocks, name }: ClusterCore, rollout: Rollout, { version, previous }: ClusterPins): void {
  const exists = `contains(${blocks.data('aws_eks_clusters', '')}.names, ${blocks.local('name', name)})`;
  const live = `${blocks.data('aws_eks_cluster', 'live', { name }, interpolate(`${exists} ? 1 : 0`))}[*].version`;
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
}
