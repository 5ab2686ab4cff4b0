import { Token } from 'cdktf';
import { Construct } from 'constructs';
import { parseProps } from '../../cdk/props';
import { userJson } from '../../cdk/text';
import { interpolate } from '../../terraform/template';
import { ClusterCore, joinDetails, setHost } from './cluster-base';
import { existingEksClusterProps, type ExistingEksClusterProps } from './cluster-props';
import { Rollout } from './rollout';

/** An EKS cluster that something else manages, to add `BlueGreenWorkers` to. Its control plane is never changed. */
export class ExistingEksCluster extends Construct {
  constructor(scope: Construct, id: string, given: ExistingEksClusterProps) {
    super(scope, id);
    const props = parseProps(this, existingEksClusterProps, given);
    const core = new ClusterCore(this, props, { existing: Token.isUnresolved(props.name) ? null : (props.name ?? id) });
    const { blocks } = core;
    const cluster = blocks.data('aws_eks_cluster', '', { name: core.name });
    const rollout = new Rollout(this, core.aws, {
      cluster: core.name,
      version: null,
      cutover: userJson(props.cutover),
    });

    const nodeRoleArn = userJson(props.nodeRoleArn);
    const securityGroupIds = userJson(props.securityGroupIds);
    // The user's own role gets no access entry, since the cluster may already admit it through aws-auth.
    const role = nodeRoleArn
      ? { name: interpolate(`reverse(split("/", ${blocks.local('node_role', nodeRoleArn)}))[0]`), needs: [] }
      : core.nodeRole(core.name, ['AmazonEKS_CNI_Policy']);
    if (!nodeRoleArn) {
      rollout.require(
        `try(${cluster}.access_config[0].authentication_mode, "CONFIG_MAP") != "CONFIG_MAP"`,
        'This cluster admits nodes only through aws-auth. Set nodeRoleArn to a role that is listed there.',
      );
    }

    setHost(this, {
      core,
      rollout,
      join: joinDetails(cluster),
      subnetIds: userJson(props.subnetIds),
      securityGroupIds: securityGroupIds
        ? blocks.local('security_groups', securityGroupIds)
        : `[${cluster}.vpc_config[0].cluster_security_group_id]`,
      instanceProfile: core.instanceProfile(role.name),
      launchedWith: { nodeRoleArn, securityGroupIds },
      needs: role.needs,
      foreignVersion: `[${cluster}.version]`,
    });
  }
}
