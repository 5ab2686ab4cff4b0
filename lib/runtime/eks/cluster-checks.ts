// What EKS itself holds of a cluster that can stand in the way of a change.
import type { Cluster } from '@aws-sdk/client-eks';
import { compare } from 'semver';
import type { EksGoal } from '../../contracts/eks';
import { addonOffers, listAddons } from '../aws/addons';
import { listNodeGroups } from '../aws/node-groups';
import type { ClientConfig } from '../aws/session';
import type { Finding } from './upgrade-checks';

const ESSENTIAL = ['kube-proxy', 'coredns', 'vpc-cni'];

/** The AWS provider reports success for a change of key, which EKS cannot make. */
export function changedKey({ name, encryptionConfig }: Cluster, { encryptionKey: wanted }: EksGoal): Finding[] {
  const live = encryptionConfig?.[0]?.provider?.keyArn;
  // An alias cannot be compared with a key.
  if (!live?.includes(':key/') || !wanted?.includes(':key/') || live === wanted) return [];
  const problem = `is encrypted with ${live}, and EKS cannot change a cluster's key. Set encryption back, and keep that key.`;
  return [{ subject: `Cluster ${name}`, problem }];
}

/** The add-ons that would be left at a version that does not work with `target`. */
export async function unfitAddons(config: ClientConfig, goal: EksGoal, target: string): Promise<Finding[]> {
  const installed = await listAddons(config, goal.cluster);
  const findings: Finding[] = [];
  for (const { addonName: name = '', addonVersion: live = '' } of installed) {
    const pinned = goal.addons?.[name] ?? live;
    const version = goal.raises && compare(live, pinned) > 0 ? live : pinned;
    const offers = await addonOffers(config, name, target);
    if (offers.some((offer) => offer.version === version)) continue;
    const advised = (offers.find(({ isDefault }) => isDefault) ?? offers[0])?.version;
    const cure = advised
      ? `Raise it to ${advised}${goal.addons ? ', as evenkeel upgrade --addons does for one that is pinned' : ''}.`
      : 'EKS offers none that does.';
    const problem = `is at ${version}, which does not work with ${target}. ${cure}`;
    findings.push({ subject: `The add-on ${name}`, problem, override: ['addons', name] });
  }
  for (const name of ESSENTIAL.filter((name) => !installed.some(({ addonName }) => addonName === name))) {
    const problem = 'is not an EKS add-on here. If the cluster runs it, nothing checks or raises its version.';
    findings.push({ subject: name, problem, remark: true });
  }
  return findings;
}

/** EKS documents that every managed node group must be at the control plane's version before that is raised. */
export async function laggingNodeGroups(config: ClientConfig, { name = '', version }: Cluster): Promise<Finding[]> {
  return (await listNodeGroups(config, name))
    .filter((group) => group.version && group.version !== version)
    .map(({ nodegroupName = '', version: own }) => ({
      subject: `The node group ${nodegroupName}`,
      problem: `is at ${own}, and EKS asks for ${version} before it raises the control plane. Replace or delete it first.`,
      override: ['nodeGroups', nodegroupName],
    }));
}
