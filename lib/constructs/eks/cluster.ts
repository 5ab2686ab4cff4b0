import { Construct } from 'constructs';
import type { z } from 'zod';
import { tokenFor } from '../../cdk/blocks';
import { parseProps } from '../../cdk/props';
import { userJson, userText } from '../../cdk/text';
import { AUTOSCALER_PIN, chartPin } from '../../contracts/eks-charts';
import { interpolate } from '../../terraform/template';
import { autoscalerProps } from './addons/addon-props';
import { addAddons, addonsOf } from './addons/addons';
import { addAutoscaler } from './addons/autoscaler';
import { Installer, type Wanted } from './addons/charts';
import { installKarpenter } from './addons/karpenter-install';
import { installLoadBalancerController } from './addons/load-balancer-controller';
import { network } from './aws/network';
import { ClusterCore } from './cluster-core';
import { eksClusterProps, type EksClusterProps, vpcProps } from './cluster-props';
import { checkAgainstLive, controlPlane, encryptionKey } from './control-plane';
import { joinDetails, setHost } from './host';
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
    const [addons, wanted] = [addonsOf(props, core.aws), chartsOf(props)];
    const { pins, missing } = core.pins({
      addons: [...addons.map(({ name }) => name), ...Object.keys(wanted).map(chartPin)],
      laterAddons: props.autoscaler ? [AUTOSCALER_PIN] : [],
    });
    const [version, versions] = [pins?.version ?? props.version ?? null, pins?.addons ?? {}];
    const key = encryptionKey(core, props);
    const rollout = new Rollout(this, core.aws, {
      cluster: name,
      version,
      addons: Object.fromEntries(addons.map(({ name }) => [name, versions[name]])),
      encryptionKey: key,
      installsKarpenter: props.karpenter ? true : undefined,
      cutover: userJson(props.cutover),
    });
    core.refuseToPlan(this, rollout, missing);
    if (pins) checkAgainstLive(core, rollout, pins, props);

    const vpc = props.subnetIds ? undefined : network(blocks, props.vpc ?? vpcProps.parse({}), name, tags);
    const subnetIds = vpc?.privateSubnetIds ?? userJson(props.subnetIds);
    const cluster = controlPlane(core, props, { version, subnet_ids: subnetIds, key }, rollout.checked);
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
    const { daemons, dns } = addAddons(core, rollout, { cluster, oidc, addons, versions });
    const installer = new Installer(core, rollout, { cluster, dns, wanted, versions });
    if (props.autoscaler) {
      const settings = props.autoscaler === true ? autoscalerProps.parse({}) : props.autoscaler;
      const patch = versions[AUTOSCALER_PIN] ?? `${version}.0`;
      addAutoscaler(installer, core, { oidc, version: patch, after: rollout.finished }, settings);
    }
    if (props.loadBalancerController)
      rollout.cutOverAfter(installLoadBalancerController(core, installer, cluster, oidc));
    const karpenter = props.karpenter ? installKarpenter(core, installer, oidc, node.arn) : undefined;
    const homeless =
      'karpenter: it cannot run on its own nodes. Give the cluster a BlueGreenWorkers pool of two nodes too.';
    this.node.addValidation({ validate: () => (karpenter && !rollout.hasGroups ? [homeless] : []) });

    setHost(this, {
      core,
      rollout,
      join: joinDetails(cluster),
      subnetIds,
      securityGroupIds: `[${securityGroup}]`,
      instanceProfile: core.instanceProfile(node.name),
      nodeRole: node,
      traits: { policyArns: node.policyArns },
      installer,
      karpenter,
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

function chartsOf({ karpenter, loadBalancerController, drainSpotNodes, nvidiaDevicePlugin }: Props): Wanted {
  const charts = {
    karpenter,
    'aws-load-balancer-controller': loadBalancerController,
    'aws-node-termination-handler': drainSpotNodes,
    'nvidia-device-plugin': nvidiaDevicePlugin,
  } satisfies Required<Wanted>;
  return Object.fromEntries(Object.entries(charts).filter(([, wanted]) => wanted));
}
