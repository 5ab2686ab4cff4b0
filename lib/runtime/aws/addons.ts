import {
  DescribeAddonCommand,
  EKSClient,
  paginateDescribeAddonVersions,
  paginateListAddons,
  type Addon,
} from '@aws-sdk/client-eks';
import type { ClientConfig } from './session';

export async function listAddons(config: ClientConfig, clusterName: string): Promise<Addon[]> {
  const client = new EKSClient(config);
  const found: Addon[] = [];
  for await (const { addons = [] } of paginateListAddons({ client }, { clusterName })) {
    for (const addonName of addons) {
      const { addon } = await client.send(new DescribeAddonCommand({ clusterName, addonName }));
      if (addon) found.push(addon);
    }
  }
  return found;
}

/** The versions of an add-on that work with a version of Kubernetes. */
export async function addonOffers(config: ClientConfig, addonName: string, kubernetesVersion: string) {
  const client = new EKSClient(config);
  const offers = [];
  for await (const { addons = [] } of paginateDescribeAddonVersions({ client }, { addonName, kubernetesVersion })) {
    for (const { addonVersion = '', compatibilities = [] } of addons.flatMap((addon) => addon.addonVersions ?? [])) {
      const fit = compatibilities.find(({ clusterVersion }) => clusterVersion === kubernetesVersion);
      if (fit) offers.push({ version: addonVersion, isDefault: fit.defaultVersion === true });
    }
  }
  return offers;
}
