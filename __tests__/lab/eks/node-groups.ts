// Managed node groups, each with an Auto Scaling group in moto. The refusals are those of EKS's API reference.
import { amiOf } from './catalogue';
import { describeGroup } from './instances';
import { refuseIf } from './model';
import { one, query } from './query';

const EFFECTS = { NO_SCHEDULE: 'NoSchedule', NO_EXECUTE: 'NoExecute', PREFER_NO_SCHEDULE: 'PreferNoSchedule' };

export function nodeGroupApi(moto, { endpoint, state, cluster, updated }) {
  const groups = new Map();
  const scale = (action, name, { minSize, maxSize, desiredSize }, more = {}) => {
    refuseIf(minSize > desiredSize, `Minimum capacity ${minSize} can't be greater than desired size ${desiredSize}`);
    refuseIf(desiredSize > maxSize, `Desired capacity ${desiredSize} can't be greater than max size ${maxSize}`);
    const sizes = { MinSize: minSize, MaxSize: maxSize, DesiredCapacity: desiredSize };
    return query(moto, 'autoscaling', action, { AutoScalingGroupName: `eks-${name}`, ...sizes, ...more });
  };

  /** EKS launches from a copy of the user's template, or from one of its own. */
  async function launchData({ clusterName, launchTemplate, labels = {}, taints = [], instanceTypes = [], ...rest }) {
    refuseIf(instanceTypes.length > 20, 'A node group takes up to 20 instance types');
    refuseIf(rest.version && rest.version !== cluster().version, "The version must be the cluster's");
    if (!launchTemplate) {
      const flags = [
        `--node-labels=${Object.entries(labels).map((label) => label.join('='))}`,
        `--register-with-taints=${taints.map(({ key, value, effect }) => `${key}=${value}:${EFFECTS[effect]}`)}`,
      ];
      const join = {
        name: clusterName,
        cidr: '10.96.0.0/12',
        apiServerEndpoint: endpoint.url,
        certificateAuthority: endpoint.certificate,
      };
      const text = `apiVersion: node.eks.aws/v1alpha1\nspec: ${JSON.stringify({ cluster: join, kubelet: { flags } })}`;
      return { ImageId: amiOf(cluster().version, 1), UserData: btoa(text) };
    }
    const { id: LaunchTemplateId, version } = launchTemplate;
    const xml = await query(moto, 'ec2', 'DescribeLaunchTemplateVersions', {
      LaunchTemplateId,
      'LaunchTemplateVersion.1': version,
    });
    for (const field of ['iamInstanceProfile', 'subnetId', 'instanceMarketOptions']) {
      refuseIf(one(xml, field), `The launch template may not have ${field}`);
    }
    refuseIf(
      one(xml, 'instanceType') && instanceTypes.length > 0,
      'Both the template and the group have instance types',
    );
    const custom = one(xml, 'imageId') ? ['amiType', 'version', 'releaseVersion'] : [];
    for (const field of [...custom, 'diskSize', 'remoteAccess'])
      refuseIf(rest[field], `${field} cannot go with this template`);
    return { ImageId: one(xml, 'imageId'), UserData: one(xml, 'userData') };
  }

  const api = {
    async CreateNodegroup(request) {
      const { nodegroupName: name, scalingConfig, subnets, nodeRole, launchTemplate } = request;
      refuseIf(!/^[0-9A-Za-z][\w-]{0,62}$/.test(name), `${name} is not a node group's name`);
      refuseIf(groups.has(name), `NodeGroup already exists with name ${name}`, 'ResourceInUseException');
      await query(moto, 'iam', 'GetRole', { RoleName: nodeRole.split('/').at(-1) });
      const { ImageId, UserData } = await launchData(request);
      await query(moto, 'ec2', 'CreateLaunchTemplate', {
        LaunchTemplateName: `eks-${name}`,
        'LaunchTemplateData.ImageId': ImageId,
        'LaunchTemplateData.InstanceType': 'm6i.large',
        'LaunchTemplateData.UserData': UserData,
      });
      const launch = { 'LaunchTemplate.LaunchTemplateName': `eks-${name}`, VPCZoneIdentifier: subnets.join() };
      await scale('CreateAutoScalingGroup', name, scalingConfig, launch);
      const resources = { autoScalingGroups: [{ name: `eks-${name}` }] };
      const amiType = launchTemplate ? 'CUSTOM' : 'AL2023_x86_64_STANDARD';
      groups.set(name, { taints: [], ...request, amiType, version: cluster().version, resources, status: 'ACTIVE' });
      state.calls.push('node group made');
      return { nodegroup: groups.get(name) };
    },
    ListNodegroups: () => ({ nodegroups: [...groups.keys()] }),
    async DescribeNodegroup({ nodegroupName: name }) {
      if (!groups.has(name)) return undefined;
      const { min: minSize, max: maxSize, desired: desiredSize } = await describeGroup(moto, `eks-${name}`);
      return { nodegroup: { ...groups.get(name), scalingConfig: { minSize, maxSize, desiredSize } } };
    },
    async UpdateNodegroupConfig({ nodegroupName: name, scalingConfig, taints }) {
      const { nodegroup } = (await api.DescribeNodegroup({ nodegroupName: name })) ?? {};
      if (!nodegroup) return undefined;
      refuseIf(nodegroup.status === 'UPDATING', 'The node group is being updated', 'ResourceInUseException');
      await scale('UpdateAutoScalingGroup', name, { ...nodegroup.scalingConfig, ...scalingConfig });
      groups.get(name).taints.push(...(taints?.addOrUpdateTaints ?? []));
      return updated(groups.get(name));
    },
    UpdateNodegroupVersion: () => refuseIf(true, 'EKS would now drain the group itself, which the lab does not do.'),
    /** Whatever the group still runs ends at once. */
    async DeleteNodegroup({ nodegroupName: name }) {
      const nodegroup = groups.get(name);
      if (!nodegroup) return undefined;
      refuseIf(nodegroup.status === 'UPDATING', 'The node group is being updated', 'ResourceInUseException');
      const { ids } = await describeGroup(moto, `eks-${name}`);
      state.calls.push(`node group deleted with ${ids.length} nodes`);
      await query(moto, 'autoscaling', 'DeleteAutoScalingGroup', {
        AutoScalingGroupName: `eks-${name}`,
        ForceDelete: 'true',
      });
      await query(moto, 'ec2', 'DeleteLaunchTemplate', { LaunchTemplateName: `eks-${name}` });
      groups.delete(name);
      return { nodegroup };
    },
  };
  return { groups, api };
}
