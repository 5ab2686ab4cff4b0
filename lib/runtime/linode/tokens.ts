import type { Kube } from '../kube/client';
import { pathOf, SYSTEM } from '../kube/paths';
import { put } from '../kube/put';

const placeOf = (token: string) => ({ namespace: SYSTEM, name: `bootstrap-token-${token.split('.')[0]}` });

/** Makes a bootstrap token valid for a while. The machine that holds it notices, and joins. */
export async function activate(kube: Kube, token: string, seconds: number, description: string): Promise<void> {
  const [id, secret] = token.split('.');
  await put(kube, pathOf('Secret', { namespace: SYSTEM }), {
    metadata: placeOf(token),
    type: 'bootstrap.kubernetes.io/token',
    stringData: {
      description,
      'token-id': id,
      'token-secret': secret,
      expiration: new Date(Date.now() + seconds * 1000).toISOString(),
      'usage-bootstrap-authentication': 'true',
      'usage-bootstrap-signing': 'true',
      'auth-extra-groups': 'system:bootstrappers:kubeadm:default-node-token',
    },
  });
}

export async function revoke(kube: Kube, token: string): Promise<void> {
  await kube.delete(pathOf('Secret', placeOf(token)));
}
