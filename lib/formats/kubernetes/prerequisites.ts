import { configReads } from '../../kubernetes/config-reads';
import { Fields } from '../../kubernetes/fields';
import { groupOf } from '../../kubernetes/kinds';
import { blocksOf, type Json } from '../../util/json';
import type { Manifest } from './manifest';

function keyOf(kind: Json, namespace: Json, name: Json): string {
  return `${String(kind)}/${String(namespace ?? '')}/${String(name)}`;
}

/** The key of the definition that a custom resource needs. */
export function definitionKey({ apiVersion, kind }: Manifest): string {
  return keyOf('definition', groupOf(apiVersion), kind);
}

/** The keys under which others may ask for this object. */
export function provides({ kind, name, metadata, object }: Manifest): string[] {
  const spec = new Fields(object, 'api').at('spec');
  // A pod needs its account's permissions as much as the account.
  const accounts = blocksOf(object.subjects)
    .filter((subject) => subject.kind === 'ServiceAccount')
    .map((subject) => keyOf(subject.kind, subject.namespace ?? metadata.namespace, subject.name));
  const defined =
    kind === 'CustomResourceDefinition'
      ? [keyOf('definition', spec?.get('group'), spec?.at('names')?.get('kind'))]
      : [];
  return [keyOf(kind, metadata.namespace, name), ...accounts, ...defined];
}

/** The keys of what must exist first. kubectl applies in file order, where Terraform applies all at once. */
export function requires(manifest: Manifest): string[] {
  const { namespace } = manifest.metadata;
  const root = new Fields(manifest.object, 'api');
  const role = root.at('roleRef');
  const spec = root.at('spec');
  const pod = manifest.kind === 'Pod' ? spec : (spec?.at('jobTemplate', 'spec') ?? spec)?.at('template', 'spec');
  const claims = pod?.all('volumes').flatMap((volume) => volume.all('persistentVolumeClaim')) ?? [];
  return [
    keyOf('Namespace', '', namespace),
    definitionKey(manifest),
    keyOf(role?.get('kind'), role?.get('kind') === 'Role' ? namespace : '', role?.get('name')),
    keyOf('StorageClass', '', spec?.get('storageClassName')),
    keyOf('PriorityClass', '', pod?.get('priorityClassName')),
    keyOf('RuntimeClass', '', pod?.get('runtimeClassName')),
    ...(pod
      ? [keyOf('ServiceAccount', namespace, pod.get('serviceAccountName') ?? pod.get('serviceAccount') ?? 'default')]
      : []),
    ...(manifest.kind === 'Secret'
      ? [
          keyOf(
            'ServiceAccount',
            namespace,
            blocksOf(manifest.metadata.annotations)[0]?.['kubernetes.io/service-account.name'],
          ),
        ]
      : []),
    ...(pod ? configReads(pod) : []).map(({ kind, name }) => keyOf(kind, namespace, name)),
    ...(pod?.all('imagePullSecrets') ?? []).map((secret) => keyOf('Secret', namespace, secret.get('name'))),
    ...claims.map((claim) => keyOf('PersistentVolumeClaim', namespace, claim.get('claimName'))),
  ];
}
