import * as eks from '@aws-sdk/client-eks';
import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import type { AwsSettings } from '../../contracts/eks';
import type { PinRequest, PinResolver } from '../../contracts/pins';
import { describeCluster } from '../../runtime/aws/eks';
import { clientConfig, explainingAws, isAwsError } from '../../runtime/aws/session';
import { EvenkeelError } from '../../util/errors';
import { chooseAddonVersion } from '../addon-versions';

const configOf = ({ settings }: PinRequest) => clientConfig((settings?.aws ?? {}) as AwsSettings);

export const resolver: PinResolver = {
  version: (request, wanted) => explainingAws(() => version(request, wanted?.replace(/^v/, ''))),
  addon: (request, name, version, current) =>
    explainingAws(async () => chooseAddonVersion(name, version, await addonOffers(request, name, version), current)),
  image: (request, kind, version) => explainingAws(() => image(request, kind, version)),
};

async function addonOffers(request: PinRequest, addonName: string, kubernetesVersion: string) {
  const client = new eks.EKSClient(configOf(request));
  const offers = [];
  for await (const { addons = [] } of eks.paginateDescribeAddonVersions({ client }, { addonName, kubernetesVersion })) {
    for (const { addonVersion = '', compatibilities = [] } of addons.flatMap((addon) => addon.addonVersions ?? [])) {
      const fit = compatibilities.find(({ clusterVersion }) => clusterVersion === kubernetesVersion);
      if (fit) offers.push({ version: addonVersion, isDefault: fit.defaultVersion === true });
    }
  }
  return offers;
}

async function version(request: PinRequest, wanted: string | undefined): Promise<string> {
  const existing = request.settings?.existing;
  if (!wanted && existing !== undefined) {
    if (typeof existing !== 'string') {
      throw new EvenkeelError(
        `The name of ${request.cluster} is a token, so its version cannot be looked up. Give it a version.`,
      );
    }
    const live = await describeCluster(configOf(request), existing);
    if (!live?.version)
      throw new EvenkeelError(`There is no EKS cluster called ${existing}. Check its name and region.`);
    return live.version;
  }

  const offered = [];
  for await (const page of eks.paginateDescribeClusterVersions({ client: new eks.EKSClient(configOf(request)) }, {})) {
    offered.push(...(page.clusterVersions ?? []));
  }
  const found = offered.find(({ clusterVersion, defaultVersion }) =>
    wanted ? clusterVersion === wanted : defaultVersion,
  );
  if (found?.clusterVersion) return found.clusterVersion;
  const list = offered.map(({ clusterVersion }) => clusterVersion).join(', ');
  throw new EvenkeelError(`EKS does not offer version ${wanted}. It offers ${list}.`);
}

async function image(request: PinRequest, kind: string, version: string) {
  if (kind === 'custom') return { image: 'custom' };
  const [os, architecture, variant] = kind.split('/');
  const ssm = new SSMClient(configOf(request));
  const read = async (Name: string) => {
    try {
      return (await ssm.send(new GetParameterCommand({ Name }))).Parameter?.Value ?? '';
    } catch (error) {
      if (!isAwsError(error, 'ParameterNotFound')) throw error;
      throw new EvenkeelError(`AWS publishes no ${kind} image for Kubernetes ${version} in this region (${Name}).`);
    }
  };

  if (os === 'al2023') {
    const path = `/aws/service/eks/optimized-ami/${version}/amazon-linux-2023/${architecture}/${variant}`;
    const release = await read(`${path}/recommended/image_name`);
    // By the release's own path, so that name and id agree even if a release comes out in between.
    return { image: await read(`${path}/${release}/image_id`), release };
  }
  const flavour = `aws-k8s-${version}${variant === 'nvidia' ? '-nvidia' : ''}`;
  const path = `/aws/service/bottlerocket/${flavour}/${architecture}`;
  const build = await read(`${path}/latest/image_version`);
  return { image: await read(`${path}/${build.split('-')[0]}/image_id`), release: `bottlerocket-${flavour}-v${build}` };
}
