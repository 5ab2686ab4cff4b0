// A copy of a ConfigMap or Secret is owned by all that names it, so Kubernetes deletes it with the last of those.
import { TWIN_LABEL } from '../../contracts/canary';
import { type ConfigKind, configReads, originalOf } from '../../kubernetes/config-reads';
import { Fields } from '../../kubernetes/fields';
import type { WorkloadKind } from '../../kubernetes/rollout-status';
import { type Kube, STRATEGIC_MERGE } from '../kube/client';
import type { V1ObjectMeta, V1OwnerReference, V1PodTemplateSpec } from '../kube/objects';
import { apiVersionOf, type Kind, pathOf, type Place } from '../kube/paths';
import type { Revision } from '../revisions/revisions';

const READERS = [
  'Deployment',
  'ReplicaSet',
  'StatefulSet',
  'DaemonSet',
  'ControllerRevision',
  'Job',
  'CronJob',
] as const;

interface ApiObject {
  readonly metadata?: V1ObjectMeta;
  readonly spec?: object;
  readonly data?: object;
}

export function ownerReference(kind: Kind, { name = '', uid = '' }: V1ObjectMeta = {}): V1OwnerReference {
  return { apiVersion: apiVersionOf(kind), kind, name, uid };
}

/** Tells whether the copy exists. The patch leaves other owners alone, since many workloads may share a copy. */
export async function changeOwners(
  kube: Kube,
  kind: ConfigKind,
  copy: Place,
  { add = [], remove = [] }: { add?: readonly V1OwnerReference[]; remove?: readonly V1OwnerReference[] },
): Promise<boolean> {
  const ownerReferences = [...add, ...remove.map(({ uid }) => ({ uid, $patch: 'delete' }))];
  return (await kube.patch(pathOf(kind, copy), { metadata: { ownerReferences } }, STRATEGIC_MERGE)) !== undefined;
}

/** Makes whatever names these copies their only owners, and deletes those that nothing names. */
export async function leaveToReaders(
  kube: Kube,
  kind: ConfigKind,
  namespace: string,
  copies: readonly ApiObject[],
): Promise<void> {
  const lists = READERS.map(async (readerKind) =>
    (await kube.list<ApiObject>(pathOf(readerKind, { namespace }))).map(({ metadata, spec, data }) => ({
      owner: ownerReference(readerKind, metadata),
      text: JSON.stringify(spec ?? data ?? {}),
    })),
  );
  // A canary's twin only holds a template, and runs no pod.
  const readers = (await Promise.all(lists)).flat().filter(({ text }) => !text.includes(TWIN_LABEL));
  for (const { metadata = {} } of copies) {
    const ownerReferences = readers.filter(({ text }) => text.includes(`"${metadata.name}"`)).map(({ owner }) => owner);
    if (ownerReferences.length > 0) await kube.patch(pathOf(kind, metadata), { metadata: { ownerReferences } });
    else await kube.delete(pathOf(kind, metadata), { preconditions: { uid: metadata.uid } });
  }
}

/**
 * Has a workload own the copies that it reads now, and each of its revisions those that it read. The workload's own
 * claim covers revisions that are made behind our back, as by `kubectl rollout restart`.
 */
export async function ownCopies(
  kube: Kube,
  kind: WorkloadKind,
  { metadata, spec }: { metadata?: V1ObjectMeta; spec?: { template: V1PodTemplateSpec } },
  revisions: readonly Revision[],
): Promise<void> {
  const workload = ownerReference(kind, metadata);
  const current = copiesIn(spec?.template);
  const read = revisions.map((revision) => ({ revision, copies: copiesIn(revision.template) }));
  // Those of earlier revisions were settled by earlier rollouts.
  const recent = new Set([...current, ...read.slice(0, 2).flatMap(({ copies }) => copies)]);
  for (const copy of recent) {
    const [copyKind, name] = copy.split('/') as [ConfigKind, string];
    const owners = read
      .filter(({ copies }) => copies.includes(copy))
      .map(({ revision }) => ownerReference(revision.kind, revision.metadata));
    const change = current.includes(copy) ? { add: [workload, ...owners] } : { add: owners, remove: [workload] };
    await changeOwners(kube, copyKind, { namespace: metadata?.namespace, name }, change);
  }
}

/** As `ConfigMap/site-ek-0123456789`. */
function copiesIn(template?: V1PodTemplateSpec): string[] {
  return configReads(Fields.live(template?.spec)).flatMap(({ kind, name }) =>
    originalOf(name) ? `${kind}/${name}` : [],
  );
}
