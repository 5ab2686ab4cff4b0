import { hasStatus, type Kube } from './client';

/** Creates an object, or merges it into the one that is there. */
export async function put(
  kube: Kube,
  collection: string,
  object: { metadata: { name: string } } & Record<string, unknown>,
): Promise<void> {
  try {
    await kube.create(collection, object);
  } catch (error) {
    if (!hasStatus(error, 409)) throw error;
    await kube.patch(`${collection}/${object.metadata.name}`, object);
  }
}
