// The checksum recipe. Pods carry its results, so any change to what it evaluates to restarts every one of them.
import type { ConfigRead } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { toHcl } from '../../terraform/template';
import type { Json } from '../../util/json';
import type { Module } from '../module';

const KEY_RESOURCE = 'evenkeel_checksum_key';

/** The expression for a hash of what `reads` take from one instance of `source`. */
export function digestOf(module: Module, source: KubeObject, instance: string, reads: readonly ConfigRead[]): string {
  const field = (typed: string, api: string) =>
    source.isManifest ? `try(${instance}.manifest.${api}, {})` : `${instance}.${typed}`;
  if (source.kind === 'ConfigMap')
    return configMapDigest(field('data', 'data'), field('binary_data', 'binaryData'), reads);

  const content = merged([
    entries(field('data', 'stringData'), 'text', reads),
    entries(field('binary_data', 'data'), 'base64', reads),
  ]);
  // Write-only data cannot be read back, and is sent only when its revision changes.
  const revisions = ['data_wo_revision', 'binary_data_wo_revision'].filter((name) => source.body[name] != null);
  const key = source.isManifest ? checksumKey(module) : `${instance}.metadata[0].uid`;
  return `sha256(jsonencode([${[key, content, ...revisions.map((name) => `${instance}.${name}`)].join(', ')}]))`;
}

export function configMapDigest(data: string, binaryData: string, reads: readonly ConfigRead[]): string {
  const files = reads.filter(({ as }) => as === 'files');
  const parts = [entries(data, 'text', reads), ...(files.length > 0 ? [entries(binaryData, 'base64', files)] : [])];
  return `sha256(jsonencode(${merged(parts)}))`;
}

/** The expression for a random value that lives only in state, to key the hash of a Secret whose uid is out of sight. */
export function checksumKey(module: Module): string {
  const body = { input: '${sensitive(uuid())}', lifecycle: { ignore_changes: ['input'] } };
  return `${module.add('terraform_data', KEY_RESOURCE, body)}.input`;
}

/** The keys that some reads take between them, or undefined if one takes them all. */
export function keysRead(reads: readonly ConfigRead[]): Json[] | undefined {
  return reads.every(({ keys }) => keys) ? [...new Set(reads.flatMap(({ keys = [] }) => keys))].sort() : undefined;
}

function merged(maps: readonly string[]): string {
  return maps.length > 1 ? `merge(${maps.join(', ')})` : maps.join('');
}

/** The entries that are read, all in base64, so that a value hashes the same from either of an object's maps. */
function entries(map: string, encoding: 'text' | 'base64', reads: readonly ConfigRead[]): string {
  const keys = keysRead(reads);
  const filter = keys ? ` && contains(${toHcl(keys)}, key_)` : '';
  // A null map refreshes to an empty one, which merge makes alike.
  return `{for key_, value_ in merge({}, ${map}) : key_ => ${encoding === 'text' ? 'base64encode(value_)' : 'value_'} if value_ != null${filter}}`;
}
