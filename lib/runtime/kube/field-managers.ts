import { type Kube, refusal } from './client';
import { retryConflicts } from './conflicts';
import type { V1Deployment, V1ObjectMeta } from './objects';

/**
 * Ends these managers' claims on an object's fields, and changes no field. Gives the names of those that had any.
 * A claim makes a server-side apply conflict over the field, and keeps the field when it leaves the manifest.
 */
export async function disown(kube: Kube, path: string, managers: RegExp): Promise<string[]> {
  return retryConflicts(async () => {
    const { managedFields = [], resourceVersion } = (await kube.get<{ metadata: V1ObjectMeta }>(path))?.metadata ?? {};
    const kept = managedFields.filter(({ manager = '' }) => !managers.test(manager));
    if (kept.length === managedFields.length || kept.length === 0) return [];
    await kube.patch(path, { metadata: { resourceVersion, managedFields: kept } });
    return managedFields.filter((entry) => !kept.includes(entry)).map(({ manager = '' }) => manager);
  });
}

/** Becomes an owner of a workload's replica count, so that the count stays when it leaves the manifest. */
export async function keepCount(kube: Kube, path: string): Promise<void> {
  // A conflict means that the count has just changed.
  await retryConflicts(async () => {
    const workload = await kube.get<V1Deployment>(path);
    if (!workload) return;
    const { apiVersion, kind, metadata, spec } = workload;
    const claim = { apiVersion, kind, metadata: { name: metadata?.name }, spec: { replicas: spec?.replicas } };
    const response = await kube.send('PATCH', `${path}?fieldManager=evenkeel-replicas`, claim, {
      type: 'application/apply-patch+yaml',
    });
    if (response.status >= 300) throw refusal('PATCH', path, response);
  });
}
