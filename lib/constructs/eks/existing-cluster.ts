import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { parseProps } from '../../cdk/props';
import { userJson } from '../../cdk/text';
import { minorOf } from '../../kubernetes/version-skew';
import { interpolate } from '../../terraform/template';
import { ClusterCore } from './cluster-core';
import { existingEksClusterProps, type ExistingEksClusterProps } from './cluster-props';
import { joinDetails, setHost } from './host';
import { Rollout } from './rollout';

/** An EKS cluster that something else made, to add pools to. With `upgradeControlPlane`, it is upgraded whole. */
export class ExistingEksCluster extends Construct {
  constructor(scope: Construct, id: string, given: ExistingEksClusterProps) {
    super(scope, id);
    const props = parseProps(this, existingEksClusterProps, given);
    const raises = props.upgradeControlPlane || undefined;
    const existing = Token.isUnresolved(props.name) ? null : (props.name ?? id);
    const core = new ClusterCore(this, props, { existing, raises });
    const { blocks } = core;
    const cluster = blocks.data('aws_eks_cluster', '', { name: core.name });
    const { pins, missing = [] } = raises ? core.pins({}) : {};
    const goal = {
      cluster: core.name,
      version: pins?.version ?? null,
      raises,
      addons: pins?.addons,
      cutover: userJson(props.cutover),
    };
    const rollout = new Rollout(this, core.aws, goal);
    core.refuseToPlan(this, rollout, missing);
    const raised = raises ? [rollout.raiseControlPlane()] : [];
    const live = `tonumber(split(".", ${cluster}.version)[1])`;
    if (pins) {
      rollout.require(
        `${live} >= ${minorOf(pins.version) - 1}`,
        `The control plane runs \${${cluster}.version} and evenkeel.lock.json pins ${pins.version}, which skips a minor version. Apply each version in turn.`,
      );
    }
    const hasAccessEntries = `try(${cluster}.access_config[0].authentication_mode, "CONFIG_MAP") != "CONFIG_MAP"`;

    const nodeRoleArn = userJson(props.nodeRoleArn);
    const securityGroupIds = userJson(props.securityGroupIds);
    // The user's own role gets no access entry, since the cluster may already admit it through aws-auth.
    const arn = nodeRoleArn && blocks.local('node_role', nodeRoleArn);
    const role = arn
      ? { arn: String(arn), name: interpolate(`reverse(split("/", ${arn}))[0]`), needs: [], policyArns: undefined }
      : core.nodeRole(core.name, ['AmazonEKS_CNI_Policy']);
    if (!arn) {
      rollout.require(
        hasAccessEntries,
        'This cluster admits nodes only through aws-auth. Set nodeRoleArn to a role that is listed there.',
      );
    }
    const ownGroups = securityGroupIds ? blocks.local('security_groups', securityGroupIds) : undefined;

    setHost(this, {
      core,
      rollout,
      join: joinDetails(cluster),
      subnetIds: userJson(props.subnetIds),
      securityGroupIds: ownGroups ?? `[${cluster}.vpc_config[0].cluster_security_group_id]`,
      nodeRole: role,
      traits: { securityGroupIds: ownGroups, roleArn: nodeRoleArn, policyArns: role.policyArns },
      instanceProfile: core.instanceProfile(role.name),
      launchedWith: { nodeRoleArn, securityGroupIds },
      needs: [...role.needs, ...raised],
      foreign: {
        version: pins ? `["1.\${max(${live}, ${minorOf(pins.version)})}"]` : `[${cluster}.version]`,
        hasAccessEntries,
      },
    });
  }
}
