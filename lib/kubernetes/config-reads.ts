import type { Json } from '../util/json';
import type { Fields, Loop } from './fields';

export type ConfigKind = 'ConfigMap' | 'Secret';

/** One place where a pod reads a ConfigMap or Secret. */
export interface ConfigRead {
  readonly kind: ConfigKind;
  readonly name: Json;
  /** Undefined when it reads them all. */
  readonly keys?: readonly Json[];
  /** The environment gets a ConfigMap's `data` alone; files get its `binaryData` too. */
  readonly as: 'environment' | 'files';
  readonly loops: readonly Loop[];
  /** The field that holds the name. A read that only a setting declares has none. */
  readonly place?: { readonly block: Fields; readonly field: string };
  /** Keys that a volume lists, and so cannot start without, though no container mounts them. */
  readonly unseenKeys?: readonly Json[];
}

/** Between the name of a ConfigMap or Secret and the hash that names a copy of it, under `versionConfig`. */
export const COPY_MARK = '-ek-';
export const COPY_HASH_LENGTH = 10;
const COPY_NAME = new RegExp(`^(.+)${COPY_MARK}[0-9a-f]{${COPY_HASH_LENGTH}}$`);

/** The name of the object that a copy was made from, or undefined if this is not the name of a copy. */
export function originalOf(name: Json): string | undefined {
  return COPY_NAME.exec(String(name))?.[1];
}

const KINDS = [
  { kind: 'ConfigMap', field: 'configMap', volumeName: 'name' },
  { kind: 'Secret', field: 'secret', volumeName: 'secretName' },
] as const;

export function containersOf(pod: Fields): Fields[] {
  return ['initContainers', 'containers', 'ephemeralContainers'].flatMap((field) => pod.all(field));
}

/** All that a pod's processes read. Pull secrets and volume drivers' secrets are the kubelet's, so are not here. */
export function configReads(pod: Fields): ConfigRead[] {
  const containers = containersOf(pod);
  const sources = containers.flatMap((container) => container.all('envFrom'));
  const values = containers.flatMap((container) => container.all('env')).flatMap((env) => env.all('valueFrom'));

  return KINDS.flatMap(({ kind, field, volumeName }): ConfigRead[] => {
    const read = (from: Fields, as: ConfigRead['as'], keys?: Json[], name = 'name') => ({
      kind,
      name: from.get(name),
      keys,
      as,
      loops: from.loops,
      place: { block: from, field: name },
      unseenKeys: from
        .all('items')
        .map((item) => item.get('key'))
        .filter((key) => keys && !keys.includes(key)),
    });
    return [
      ...sources.flatMap((source) => source.all(`${field}Ref`)).map((ref) => read(ref, 'environment')),
      ...values
        .flatMap((value) => value.all(`${field}KeyRef`))
        .map((ref) => read(ref, 'environment', [ref.get('key')])),
      ...pod.all('volumes').flatMap((volume) => {
        const mounted = mountedFiles(volume, containers);
        const projected = volume.all('projected').flatMap((projection) => projection.all('sources'));
        return [
          ...volume.all(field).map((from) => read(from, 'files', keysOf(from, mounted), volumeName)),
          ...projected.flatMap((source) => source.all(field)).map((from) => read(from, 'files', keysOf(from, mounted))),
        ];
      }),
    ].filter(({ name }) => name !== undefined);
  });
}

/** Whether an expression stands where a read could be, so that `configReads` may have missed one. */
export function hidesReads(pod: Fields): boolean {
  const hidden = (fields: Fields, ...names: string[]) =>
    names.some((name) => [fields.get(name)].flat().some((item) => typeof item === 'string'));
  return (
    hidden(pod, 'containers', 'initContainers', 'volumes') ||
    containersOf(pod).some((container) => hidden(container, 'env', 'envFrom'))
  );
}

/** The paths of a volume that containers see, if every mount of it is a `subPath`. */
function mountedFiles(volume: Fields, containers: readonly Fields[]): string[] | undefined {
  const name = volume.literal('name');
  if (!name || containers.some((container) => container.isOpaque('volumeMounts'))) return undefined;
  const paths = containers
    .flatMap((container) => container.all('volumeMounts'))
    .filter((mount) => (mount.literal('name') ?? name) === name)
    .map((mount) => mount.literal('subPath')?.replace(/^(\.\/)+|\/+$/g, '') ?? '');
  return paths.length > 0 && paths.every((path) => path && !/^\.($|\.)/.test(path)) ? paths : undefined;
}

function keysOf(source: Fields, mounted: string[] | undefined): Json[] | undefined {
  if (source.isOpaque('items')) return undefined;
  if (!source.has('items')) return mounted;
  const seen = (path?: string) => !path || !mounted || mounted.some((sub) => `${path}/`.startsWith(`${sub}/`));
  return source
    .all('items')
    .filter((item) => seen(item.literal('path')?.replace(/^(\.\/)+/, '')))
    .map((item) => item.get('key'));
}
