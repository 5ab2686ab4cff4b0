import { hasStatus, type Kube } from './client';
import type { V1ObjectMeta } from './objects';

/**
 * Ends these managers' claims on an object's fields, and changes no field. Gives the names of those that had any.
 * A claim makes a server-side apply conflict over the field, and keeps the field when it leaves the manifest.
 */
export async function disown(kube: Kube, path: string, managers: RegExp): Promise<string[]> {
  for (let attempt = 1; ; attempt++) {
    const { managedFields = [], resourceVersion } = (await kube.get<{ metadata: V1ObjectMeta }>(path))?.metadata ?? {};
    const kept = managedFields.filter(({ manager = '' }) => !managers.test(manager));
    if (kept.length === managedFields.length || kept.length === 0) return [];
    try {
      await kube.patch(path, { metadata: { resourceVersion, managedFields: kept } });
      return managedFields.filter((entry) => !kept.includes(entry)).map(({ manager = '' }) => manager);
    } catch (error) {
      if (!hasStatus(error, 409) || attempt === 20) throw error;
    }
  }
}
