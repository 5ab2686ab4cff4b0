// The EKS calls that moto lacks, and the fields of a cluster that it drops.
import { addonVersions, supportOf, VERSIONS } from './catalogue';
import { refuseIf } from './model';
import { nodeGroupApi } from './node-groups';
import { one, query } from './query';

/** Operations by name. Each gives a JSON answer, or undefined for "not found". `pass` asks moto. */
export function eksApi(moto, { endpoint, onVersion, state }): Record<string, (request: any, pass: any) => unknown> {
  const store = new Map();
  const put = (key, value) => (store.set(key, value), value);
  const wrap = (name, value) => value && { [name]: value };
  const made = (request) => ({ ...request, status: 'ACTIVE', createdAt: 1, modifiedAt: 1 });
  const cluster = () => store.get('cluster');
  const dress = (found) => found.cluster && { cluster: { ...found.cluster, ...cluster() } };
  /** An update takes a moment, during which its subject takes no other. */
  const updated = (subject, work = new Promise((resolve) => setTimeout(resolve, 300))) => {
    const update = put(`update ${store.size}`, { id: String(store.size), status: 'InProgress' });
    subject.status = 'UPDATING';
    work.then(() => ((update.status = 'Successful'), (subject.status = 'ACTIVE')));
    return { update };
  };
  const nodeGroups = nodeGroupApi(moto, { endpoint, state, cluster, updated });
  const checkOffered = ({ addonName, addonVersion }) => {
    const offers = addonVersions(addonName, cluster().version).addonVersions.map((offer) => offer.addonVersion);
    refuseIf(addonVersion && !offers.includes(addonVersion), `Addon version ${addonVersion} is not supported`);
  };

  return {
    ...nodeGroups.api,
    DescribeClusterVersions: ({ clusterVersions = VERSIONS }) => ({
      clusterVersions: VERSIONS.filter((one) => clusterVersions.includes(one)).map((clusterVersion) => ({
        clusterVersion,
        defaultVersion: clusterVersion === '1.34',
        ...supportOf(clusterVersion),
      })),
    }),
    DescribeAddonVersions: ({ addonName, kubernetesVersion }) => ({
      addons: [addonVersions(addonName, kubernetesVersion)],
    }),

    async CreateCluster({ resourcesVpcConfig: vpc, version, accessConfig }, pass) {
      const vpcId = one(await query(moto, 'ec2', 'DescribeSubnets', { 'SubnetId.1': vpc.subnetIds[0] }), 'vpcId');
      const group = { GroupName: 'cluster', GroupDescription: 'cluster', VpcId: vpcId };
      const clusterSecurityGroupId = one(await query(moto, 'ec2', 'CreateSecurityGroup', group), 'groupId');
      put('cluster', {
        version,
        status: 'ACTIVE',
        accessConfig: { authenticationMode: 'CONFIG_MAP', ...accessConfig },
        endpoint: endpoint.url,
        certificateAuthority: { data: endpoint.certificate },
        resourcesVpcConfig: { publicAccessCidrs: ['0.0.0.0/0'], ...vpc, vpcId, clusterSecurityGroupId },
        kubernetesNetworkConfig: { serviceIpv4Cidr: '10.96.0.0/12', ipFamily: 'ipv4' },
      });
      return dress(await pass());
    },
    DescribeCluster: async (_, pass) => dress(await pass()),
    DeleteCluster(_, pass) {
      refuseIf(nodeGroups.groups.size > 0, 'Cluster has nodegroups attached', 'ResourceInUseException');
      return pass();
    },
    UpdateClusterVersion({ version, force }) {
      const live = cluster();
      refuseIf(live.status === 'UPDATING', 'The cluster is being updated', 'ResourceInUseException');
      const distance = Math.abs(VERSIONS.indexOf(version) - VERSIONS.indexOf(live.version));
      refuseIf(distance !== 1, `Unsupported Kubernetes minor version update from ${live.version} to ${version}`);
      const lagging = [...nodeGroups.groups.values()].some((group) => group.version !== live.version);
      refuseIf(lagging, "Node groups must be updated to match the cluster's version first");
      const failing = state.insights.some(({ insightStatus }) => insightStatus.status === 'ERROR');
      refuseIf(failing && !force, 'Cluster has errors in its upgrade insights', 'InvalidStateException');
      state.calls.push(`control plane ${version}`);
      return updated(
        live,
        onVersion(version).then(() => (live.version = version)),
      );
    },
    DescribeUpdate: ({ updateId }) => wrap('update', store.get(`update ${updateId}`)),
    ListInsights: () => ({ insights: state.insights }),

    CreateAddon(request) {
      checkOffered(request);
      refuseIf(store.has(`addon ${request.addonName}`), 'Addon already exists', 'ResourceInUseException');
      return { addon: put(`addon ${request.addonName}`, made(request)) };
    },
    ListAddons: () => ({ addons: [...store.keys()].flatMap((key) => /^addon (.*)/.exec(key)?.[1] ?? []) }),
    DescribeAddon: ({ addonName }) => wrap('addon', store.get(`addon ${addonName}`)),
    UpdateAddon(request) {
      checkOffered(request);
      state.calls.push(`add-on ${request.addonName}`);
      return updated(Object.assign(store.get(`addon ${request.addonName}`), request));
    },
    DeleteAddon: ({ addonName }) => store.delete(`addon ${addonName}`) && {},

    CreateAccessEntry: (request) => ({ accessEntry: put(`entry ${request.principalArn}`, made(request)) }),
    DescribeAccessEntry: ({ principalArn }) => wrap('accessEntry', store.get(`entry ${principalArn}`)),
    DeleteAccessEntry: ({ principalArn }) => store.delete(`entry ${principalArn}`) && {},
    AssociateAccessPolicy: (request) => ({
      associatedAccessPolicy: put(`policy ${request.principalArn}`, { ...request, associatedAt: 1, modifiedAt: 1 }),
    }),
    ListAssociatedAccessPolicies: ({ principalArn }) => ({
      associatedAccessPolicies: [store.get(`policy ${principalArn}`)].filter(Boolean),
    }),
    DisassociateAccessPolicy: ({ principalArn }) => store.delete(`policy ${principalArn}`) && {},

    CreatePodIdentityAssociation(request) {
      const associationId = `a-${store.size}`;
      const association = { disableSessionTags: false, ...made(request), associationId, associationArn: associationId };
      return { association: put(`identity ${associationId}`, association) };
    },
    DescribePodIdentityAssociation: ({ associationId }) => wrap('association', store.get(`identity ${associationId}`)),
    DeletePodIdentityAssociation: ({ associationId }) => store.delete(`identity ${associationId}`) && {},
  };
}
