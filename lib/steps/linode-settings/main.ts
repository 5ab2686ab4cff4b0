import type { SettingsSecrets } from '../../core/linode-records';
import { Kube } from '../kube/client';
import { pathOf } from '../kube/paths';
import { order } from '../linode/orders';
import { put, SYSTEM } from '../linode/tokens';
import { say } from '../progress';
import { runConfirmedStep } from '../confirmed';

runConfirmedStep<object, SettingsSecrets>(async ({ secrets: { kube: connection, sshKeys = '', secrets = {} } }) => {
  const kube = new Kube(connection, {});
  await order(kube, { sshKeys });
  for (const [name, stringData] of Object.entries(secrets)) {
    if (stringData) await put(kube, pathOf('Secret', { namespace: SYSTEM }), { metadata: { name }, stringData });
    else await kube.delete(pathOf('Secret', { namespace: SYSTEM, name }));
  }
  say('The nodes have their SSH keys and backup settings.');
});
