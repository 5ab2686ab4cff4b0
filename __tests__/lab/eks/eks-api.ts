// The EKS calls that moto lacks, and the fields of a cluster that it drops.
import { addonVersions, amiOf, VERSIONS } from './catalogue';
import { one, query } from './query';

const EFFECTS = { NO_SCHEDULE: 'NoSchedule', NO_EXECUTE: 'NoExecute', PREFER_NO_SCHEDULE: 'PreferNoSchedule' };

/** Each route gives a JSON answer, or undefined for "not found". `pass` asks moto. */
export function eksApi(moto, { endpoint, onVersion, state }) {
  const store = new Map();
  const put = (key, value) => (store.set(key, value), value);
  const wrap = (name, value) => value && { [name]: value };
  const updated = (work = Promise.resolve()) => {
    const update = put(`update ${store.size}`, { id: String(store.size), status: 'InProgress' });
    work.then(() => (update.status = 'Successful'));
    return { update };
  };
  const dress = ({ cluster }) => cluster && { cluster: { ...cluster, ...store.get('cluster') } };
  const cluster = '/clusters/[^/]+';

  async function createCluster(body, pass) {
    const { resourcesVpcConfig: vpc, version, accessConfig } = body;
    const vpcId = one(await query(moto, 'ec2', 'DescribeSubnets', { 'SubnetId.1': vpc.subnetIds[0] }), 'vpcId');
    const group = { GroupName: 'cluster', GroupDescription: 'cluster', VpcId: vpcId };
    const clusterSecurityGroupId = one(await query(moto, 'ec2', 'CreateSecurityGroup', group), 'groupId');
    put('cluster', {
      version,
      accessConfig: { authenticationMode: 'CONFIG_MAP', ...accessConfig },
      endpoint: endpoint.url,
      certificateAuthority: { data: endpoint.certificate },
      resourcesVpcConfig: { publicAccessCidrs: ['0.0.0.0/0'], ...vpc, vpcId, clusterSecurityGroupId },
      kubernetesNetworkConfig: { serviceIpv4Cidr: '10.96.0.0/12', ipFamily: 'ipv4' },
    });
    return dress(await pass());
  }

  async function createNodegroup(
    { nodegroupName: name, scalingConfig, subnets, labels, taints, ...rest },
    clusterName,
  ) {
    const taintList = taints.map(({ key, value, effect }) => `${key}=${value}:${EFFECTS[effect]}`);
    const flags = [
      `--node-labels=${Object.entries(labels).map((label) => label.join('='))}`,
      `--register-with-taints=${taintList}`,
    ];
    const join = {
      name: clusterName,
      cidr: '10.96.0.0/12',
      apiServerEndpoint: endpoint.url,
      certificateAuthority: endpoint.certificate,
    };
    const userData = `apiVersion: node.eks.aws/v1alpha1\nspec: ${JSON.stringify({ cluster: join, kubelet: { flags } })}`;
    await query(moto, 'ec2', 'CreateLaunchTemplate', {
      LaunchTemplateName: name,
      'LaunchTemplateData.ImageId': amiOf(store.get('cluster').version, 1),
      'LaunchTemplateData.InstanceType': 'm6i.large',
      'LaunchTemplateData.UserData': Buffer.from(userData).toString('base64'),
    });
    const launch = { 'LaunchTemplate.LaunchTemplateName': name, VPCZoneIdentifier: subnets.join() };
    await query(moto, 'autoscaling', 'CreateAutoScalingGroup', { ...sizes(name, scalingConfig), ...launch });
    const resources = { autoScalingGroups: [{ name: `eks-${name}` }] };
    const nodegroup = {
      ...rest,
      nodegroupName: name,
      clusterName,
      scalingConfig,
      subnets,
      labels,
      taints,
      resources,
      status: 'ACTIVE',
    };
    return { nodegroup: put(`group ${name}`, nodegroup) };
  }

  async function updateNodegroup({ scalingConfig, taints }, name) {
    const group = store.get(`group ${name}`);
    if (scalingConfig.maxSize < 1) throw new Error('maxSize must be at least 1');
    Object.assign(group, { scalingConfig, taints: [...group.taints, ...(taints?.addOrUpdateTaints ?? [])] });
    await query(moto, 'autoscaling', 'UpdateAutoScalingGroup', sizes(name, scalingConfig));
    return updated();
  }

  const routes: Record<string, (call: any, ...parts: string[]) => unknown> = {
    'GET /cluster-versions': () => ({
      clusterVersions: VERSIONS.map((clusterVersion) => ({
        clusterVersion,
        defaultVersion: clusterVersion === '1.34',
      })),
    }),
    'GET /addons/supported-versions': ({ search }) => ({
      addons: [addonVersions(search.get('addonName'), search.get('kubernetesVersion'))],
    }),
    'POST /clusters': ({ body, pass }) => createCluster(body, pass),
    [`GET ${cluster}`]: async ({ pass }) => dress(await pass()),
    [`POST ${cluster}/updates`]: ({ body: { version } }) => {
      state.calls.push(`control plane ${version}`);
      return updated(onVersion(version).then(() => (store.get('cluster').version = version)));
    },
    [`GET ${cluster}/updates/(.+)`]: (_, id) => wrap('update', store.get(`update ${id}`)),
    [`POST ${cluster}/insights`]: () => ({ insights: state.insights }),

    'POST /clusters/([^/]+)/addons': ({ body }, clusterName) => ({
      addon: put(`addon ${body.addonName}`, { ...body, clusterName, status: 'ACTIVE', createdAt: 1, modifiedAt: 1 }),
    }),
    [`GET ${cluster}/addons/([^/]+)`]: (_, name) => wrap('addon', store.get(`addon ${name}`)),
    [`POST ${cluster}/addons/([^/]+)/update`]: ({ body }, name) => {
      state.calls.push(`add-on ${name}`);
      Object.assign(store.get(`addon ${name}`), body);
      return updated();
    },
    [`DELETE ${cluster}/addons/([^/]+)`]: (_, name) => store.delete(`addon ${name}`) && {},

    'POST /clusters/([^/]+)/access-entries': ({ body }, clusterName) => ({
      accessEntry: put(`entry ${body.principalArn}`, { ...body, clusterName, createdAt: 1, modifiedAt: 1 }),
    }),
    [`GET ${cluster}/access-entries/([^/]+)`]: (_, arn) => wrap('accessEntry', store.get(`entry ${arn}`)),
    [`DELETE ${cluster}/access-entries/([^/]+)`]: (_, arn) => store.delete(`entry ${arn}`) && {},
    [`POST ${cluster}/access-entries/([^/]+)/access-policies`]: ({ body }, arn) => ({
      associatedAccessPolicy: put(`policy ${arn}`, { ...body, associatedAt: 1, modifiedAt: 1 }),
    }),
    [`GET ${cluster}/access-entries/([^/]+)/access-policies`]: (_, arn) => ({
      associatedAccessPolicies: [store.get(`policy ${arn}`)].filter(Boolean),
    }),
    [`DELETE ${cluster}/access-entries/([^/]+)/access-policies/.+`]: (_, arn) => store.delete(`policy ${arn}`) && {},

    'POST /clusters/([^/]+)/node-groups': ({ body }, clusterName) => createNodegroup(body, clusterName),
    [`GET ${cluster}/node-groups/([^/]+)`]: (_, name) => wrap('nodegroup', store.get(`group ${name}`)),
    [`POST ${cluster}/node-groups/([^/]+)/update-config`]: ({ body }, name) => updateNodegroup(body, name),
  };

  return (method, path) => {
    for (const [pattern, route] of Object.entries(routes)) {
      const match = RegExp(`^${pattern}$`).exec(`${method} ${path}`);
      if (match) return (call) => route(call, ...match.slice(1).map(decodeURIComponent));
    }
  };
}

function sizes(name, { minSize, maxSize, desiredSize }) {
  return { AutoScalingGroupName: `eks-${name}`, MinSize: minSize, MaxSize: maxSize, DesiredCapacity: desiredSize };
}
