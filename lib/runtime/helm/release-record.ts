import { gunzipSync } from 'node:zlib';
import type { Release } from '../../contracts/helm';
import type { Kube } from '../kube/client';
import type { V1ConfigMap } from '../kube/objects';
import { pathOf } from '../kube/paths';

/** One revision of a release, as Helm stores it. */
export interface Revision {
  readonly version: number;
  readonly manifest?: string;
  readonly info: { readonly status: string; readonly description?: string };
}

/** The newest revision that Helm has stored, or undefined if the release is not installed. */
export async function latestRevision(
  kube: Kube,
  release: Release,
  status = 'status!=superseded',
): Promise<Revision | undefined> {
  const { name, namespace } = release;
  const kind = storageKind(release);
  const labelSelector = `owner=helm,name=${name},${status}`;
  const records = await kube.list<V1ConfigMap>(pathOf(kind, { namespace }), { labelSelector });
  const versionOf = ({ metadata }: V1ConfigMap) => Number(metadata?.labels?.version);
  return decode(kind, records.sort((a, b) => versionOf(b) - versionOf(a))[0]);
}

export async function revisionOf(kube: Kube, release: Release, version: number): Promise<Revision | undefined> {
  const kind = storageKind(release);
  const name = `sh.helm.release.v1.${release.name}.v${version}`;
  return decode(kind, await kube.get<V1ConfigMap>(pathOf(kind, { namespace: release.namespace, name })));
}

function storageKind({ driver }: Release): 'ConfigMap' | 'Secret' {
  return /^configmaps?$/i.test(driver ?? process.env.HELM_DRIVER ?? '') ? 'ConfigMap' : 'Secret';
}

/** Helm stores gzipped JSON in base64, and a Secret encodes that once more. */
function decode(kind: 'ConfigMap' | 'Secret', record: V1ConfigMap | undefined): Revision | undefined {
  const stored = record?.data?.release;
  if (stored === undefined) return undefined;
  const encoded = kind === 'Secret' ? Buffer.from(stored, 'base64').toString() : stored;
  return JSON.parse(gunzipSync(Buffer.from(encoded, 'base64')).toString()) as Revision;
}
