import { minorOf } from '../../kubernetes/version-skew';
import type { Kube } from '../kube/client';

interface RemovedApi {
  /** As `flowcontrol.apiserver.k8s.io/v1beta3/flowschemas`. */
  readonly api: string;
  readonly message: string;
}

/**
 * The APIs that clients have called and `version` no longer serves. The count is one API server's, since it last
 * started, so finding none proves little.
 */
export async function removedApisInUse(kube: Kube, version: string): Promise<RemovedApi[]> {
  return removedApisIn(await kube.text('/metrics'), version);
}

export function removedApisIn(metrics: string, target: string): RemovedApi[] {
  const found = new Map<string, RemovedApi>();
  for (const [, labels = ''] of metrics.matchAll(/^apiserver_requested_deprecated_apis\{(.*)\} 1$/gm)) {
    const pairs = Array.from(labels.matchAll(/(\w+)="([^"]*)"/g), ([, key, value]) => [key, value]);
    const metric = Object.fromEntries(pairs) as Record<string, string>;
    const { group, version, resource, removed_release: removed = '' } = metric;
    if (!(minorOf(removed) <= minorOf(target))) continue;
    const api = [group, version, resource].filter(Boolean).join('/');
    found.set(api, { api, message: `is still being called, and Kubernetes ${removed} no longer serves it.` });
  }
  return [...found.values()];
}
