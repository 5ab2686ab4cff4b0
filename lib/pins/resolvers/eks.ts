import * as eks from '@aws-sdk/client-eks';
import { GetParameterCommand, SSMClient } from '@aws-sdk/client-ssm';
import { gt, valid } from 'semver';
import type { AwsSettings } from '../../contracts/eks';
import { AUTOSCALER_PATCHES, AUTOSCALER_PIN, chartPin, EKS_CHARTS } from '../../contracts/eks-charts';
import type { PinRequest, PinResolver } from '../../contracts/pins';
import { compareVersions } from '../../kubernetes/version-skew';
import { addonOffers, listAddons } from '../../runtime/aws/addons';
import { existingCluster } from '../../runtime/aws/eks';
import { clientConfig, explainingAws, isAwsError } from '../../runtime/aws/session';
import { supportWarning } from '../../runtime/aws/support';
import { EvenkeelError, messageOf } from '../../util/errors';
import { chooseAddonVersion } from '../addon-versions';

const configOf = ({ settings }: PinRequest) => clientConfig((settings?.aws ?? {}) as AwsSettings);

export const resolver: PinResolver = {
  version: (request, wanted) => explainingAws(() => version(request, wanted?.replace(/^v/, ''))),
  addon: (request, name, version, current) => explainingAws(() => addon(request, name, version, current)),
  image: (request, kind, version) => explainingAws(() => image(request, kind, version)),
  installed: (request, version) => explainingAws(() => installed(request, version)),
  // Pins that are complete need no call to AWS, so a failure here must not fail the command.
  warnings: (request, { version }) =>
    supportWarning(configOf(request), version).then(
      (warning) => (warning ? [`${request.cluster}: ${warning}`] : []),
      (error: unknown) => [`${request.cluster}: cannot tell when support for ${version} ends. ${messageOf(error)}`],
    ),
};

async function addon(request: PinRequest, name: string, version: string, current?: string): Promise<string> {
  const chart = Object.entries(EKS_CHARTS).find(([chart]) => chartPin(chart) === name)?.[1];
  const own = name === AUTOSCALER_PIN ? `${version}.${AUTOSCALER_PATCHES[version] ?? 0}` : chart?.version;
  if (!own) return chooseAddonVersion(name, version, await addonOffers(configOf(request), name, version), current);
  // The user may have written a newer version into the lock file.
  return current && valid(current) && gt(current, own) ? current : own;
}

async function installed(request: PinRequest, version: string): Promise<Record<string, string>> {
  if (!request.settings?.raises) return {};
  const live = await clusterOf(request);
  const found: Record<string, string> = {};
  for (const { addonName: name = '', addonVersion = '' } of await listAddons(configOf(request), live.name ?? '')) {
    const behind = compareVersions(live.version, version) < 0;
    found[name] = behind ? await addon(request, name, version, addonVersion) : addonVersion;
  }
  return found;
}

async function clusterOf(request: PinRequest) {
  const name = request.settings?.existing;
  if (typeof name !== 'string') {
    const cure = request.settings?.raises ? 'Give its name as text' : 'Give it a version';
    throw new EvenkeelError(`The name of ${request.cluster} is a token, so it cannot be looked up. ${cure}.`);
  }
  return existingCluster(configOf(request), name);
}

async function version(request: PinRequest, wanted: string | undefined): Promise<string> {
  if (!wanted && request.settings?.existing !== undefined) return (await clusterOf(request)).version;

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
