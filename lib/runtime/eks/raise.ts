// Upgrades a cluster that another tool made. Nothing is lowered, since that tool may have gone ahead of the pins.
import { UpdateAddonCommand, UpdateClusterVersionCommand } from '@aws-sdk/client-eks';
import { compare } from 'semver';
import { NODE_ADDONS, type EksGoal } from '../../contracts/eks';
import { compareVersions } from '../../kubernetes/version-skew';
import { listAddons } from '../aws/addons';
import { existingCluster } from '../aws/eks';
import type { ClientConfig } from '../aws/session';
import { awaitEks, runUpdate } from '../aws/updates';
import { say } from '../progress';

export async function raiseControlPlane(config: ClientConfig, { cluster: name, version, cutover }: EksGoal) {
  let live = '';
  // An update that a killed apply began goes on by itself.
  await awaitEks(async () => {
    const cluster = await existingCluster(config, name);
    live = cluster.version;
    return cluster.status === 'UPDATING' ? `EKS is updating cluster ${name}.` : undefined;
  });
  if (!version || compareVersions(live, version) >= 0) return;

  // EKS would refuse the failing insights that the user has allowed. Preflight has already refused all others.
  const force = Boolean(cutover.allow?.insights?.length);
  await runUpdate(config, `cluster ${name}`, { name }, (client) =>
    client.send(new UpdateClusterVersionCommand({ name, version, force })),
  );
  say(`Raised the control plane to ${version}. Write that version where ${name} is declared, before its next apply.`);
}

export async function raiseAddons(config: ClientConfig, { cluster: clusterName, addons: pins = {} }: EksGoal) {
  await awaitEks(async () => {
    const busy = (await listAddons(config, clusterName)).find(({ status }) => status === 'UPDATING');
    return busy && `EKS is updating add-on ${busy.addonName}.`;
  });
  const isFirst = (name = '') => Number(NODE_ADDONS.includes(name));
  const installed = (await listAddons(config, clusterName)).sort((a, b) => isFirst(b.addonName) - isFirst(a.addonName));
  for (const { addonName = '', addonVersion: live = '', status, serviceAccountRoleArn } of installed) {
    const addonVersion = pins[addonName];
    const order = addonVersion ? compare(live, addonVersion) : 1;
    if (order > 0 || (order === 0 && status !== 'UPDATE_FAILED')) continue;
    // An update that names no role takes the add-on's role away.
    const request = { clusterName, addonName, addonVersion, serviceAccountRoleArn };
    await runUpdate(config, `add-on ${addonName}`, { name: clusterName, addonName }, (client) =>
      client.send(new UpdateAddonCommand({ ...request, resolveConflicts: 'PRESERVE' })),
    );
    say(`Raised the add-on ${addonName} from ${live} to ${addonVersion}.`);
  }
}
