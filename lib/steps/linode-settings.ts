import { Kube } from '../runtime/kube/client';
import { pathOf, SYSTEM } from '../runtime/kube/paths';
import { put } from '../runtime/kube/put';
import { order } from '../runtime/linode/orders';
import { say } from '../runtime/progress';
import { runStep } from '../runtime/step';

runStep('linode-settings', async ({ secrets: { kube: connection, sshKeys = '', secrets = {} } }) => {
  const kube = new Kube(connection, {});
  await order(kube, { sshKeys });
  for (const [name, stringData] of Object.entries(secrets)) {
    if (stringData) await put(kube, pathOf('Secret', { namespace: SYSTEM }), { metadata: { name }, stringData });
    else await kube.delete(pathOf('Secret', { namespace: SYSTEM, name }));
  }
  say('The nodes have their SSH keys and backup settings.');
});
