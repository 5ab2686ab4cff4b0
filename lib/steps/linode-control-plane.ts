import { Kube } from '../runtime/kube/client';
import { awaitCluster, replaceMembers } from '../runtime/linode/control-plane/members';
import {
  letApiServersReachKubelets,
  preflight,
  recordVersion,
  upgradeAddons,
} from '../runtime/linode/control-plane/version';
import { letNodesReadOrders } from '../runtime/linode/orders';
import { revoke } from '../runtime/linode/tokens';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

runStep('linode-control-plane', async ({ goal, secrets: { kube: connection, tokens = {} } }) => {
  const kube = new Kube(connection, {});
  await awaitCluster(kube, goal);
  await preflight(kube, goal);
  await letNodesReadOrders(kube);
  await letApiServersReachKubelets(kube);
  await recordVersion(kube, goal.version);

  await replaceMembers(kube, goal, tokens);
  for (const token of Object.values(tokens)) await revoke(kube, token);
  await upgradeAddons(kube, goal);
  say(`The control plane is ${goal.members.map(({ name }) => name).join(', ')}, on ${goal.version}.`);
});
