import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { mapAll, refuse, type Note } from '../../util/errors';
import { isObject, type Json, type JsonObject } from '../../util/json';
import { isFolder } from '../../util/paths';
import { shownPath } from '../../util/text-file';
import { miscasedFilesIn } from '../hcl/files';
import { parseYaml, readYaml, type YamlDocument } from '../yaml-file';
import { checkObject, LAST_APPLIED } from './check';
import { buildKustomization, kustomizeFolder } from './kustomize';
import type { Manifest } from './manifest';
import { KUBECTL_YAML } from './scalars';
import { checkAround } from './stand-ins';

const SERVER_METADATA = ['creationTimestamp', 'generation', 'managedFields', 'resourceVersion', 'selfLink', 'uid'];
const TEXT_MAPS = new Set(['annotations', 'binaryData', 'data', 'labels', 'stringData']);
const NOT_SOURCE = /^(\.|node_modules$|cdktf\.out$)/;

type Check = (object: JsonObject, where: Manifest['where']) => Manifest;

interface ReadOptions {
  /** More YAML, and what messages call it. */
  readonly text?: { readonly text: string; readonly name: string };
  /** Whether a text holds a variable, and so cannot be checked. */
  readonly isVariable?: (text: string) => boolean;
}

/** The objects in some files and folders. In a folder, a file with no object in it is noted and passed over. */
export function readManifests(
  paths: readonly string[],
  note: (note: Note) => void,
  options: ReadOptions = {},
): Manifest[] {
  const { text, isVariable = () => false } = options;
  const onRepeatedKey = (where: string, message: string) =>
    note({ level: 'warning', where, message: `${message} As with kubectl, the later one counts.` });
  const unlessNamed = (link: string) => {
    const message = 'is a link to a folder, which as with kubectl is not followed. To read it, name it as a path.';
    if (!paths.includes(link)) note({ level: 'warning', where: shownPath(link), message });
  };
  const files = new Map(
    paths.flatMap((path) => filesIn(path, unlessNamed).map((file) => [file, file === path] as const)),
  );
  const yaml = { ...KUBECTL_YAML, onRepeatedKey };
  const check: Check = (object, where) => checkAround(object, isVariable, (known) => checkObject(known, where, note));
  const objectsOf = (documents: YamlDocument[]) => mapAll(documents, (document) => objectsIn(document, check)).flat();
  const manifests = mapAll(files, ([file, named]) => {
    const folder = kustomizeFolder(file);
    if (folder) return objectsOf(parseYaml(buildKustomization(folder), `${shownPath(folder)} as built`, yaml));
    const documents = readYaml(file, yaml);
    const [first] = documents;
    if (named || !first || documents.some(({ value }) => looksLikeObject(value))) return objectsOf(documents);
    note({ level: 'warning', where: first.where(), message: 'holds no Kubernetes object, so it is left out.' });
    return [];
  }).flat();
  if (text) {
    const given = objectsOf(parseYaml(text.text, text.name, yaml));
    // The command before the pipe has most likely failed.
    if (given.length === 0) refuse(text.name, 'holds no Kubernetes object.');
    manifests.push(...given);
  }
  // An empty stack would plan to destroy everything.
  if (manifests.length === 0)
    refuse(
      paths.map((path) => `${shownPath(path)}${files.get(path) ? ':1' : ''}`).join(', '),
      `holds no Kubernetes object.${letterCaseHint(paths)}`,
    );
  return manifests;
}

/** A Terraform module whose files end in .TF is taken for a folder of YAML. */
function letterCaseHint(paths: readonly string[]): string {
  const [name] = paths.filter(isFolder).flatMap(miscasedFilesIn);
  return name ? ` If it is a Terraform module, rename ${name}: Terraform reads only endings in lower case.` : '';
}

function filesIn(path: string, onLinkedFolder: (link: string) => void): string[] {
  if (!isFolder(path) || kustomizeFolder(path)) return [path];
  const entries = readdirSync(path, { withFileTypes: true }).filter(({ name }) => !NOT_SOURCE.test(name));
  // Another run's output, under whatever name it was given.
  if (entries.some(({ name }) => name === 'manifest.json') && entries.some(({ name }) => name === 'stacks')) return [];
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const inner = join(path, entry.name);
      if (entry.isSymbolicLink() && isFolder(inner)) {
        onLinkedFolder(inner);
        return [];
      }
      // Of a base and its overlays, only the user knows which one to deploy.
      if (entry.isDirectory() && kustomizeFolder(inner))
        refuse(
          shownPath(inner),
          'is a kustomize folder inside a folder of YAML. Name the one to build as a path of its own.',
        );
      return entry.isDirectory() || /\.(ya?ml|json)$/i.test(entry.name) ? filesIn(inner, onLinkedFolder) : [];
    });
}

function looksLikeObject(value: Json): boolean {
  return isObject(value) && Object.keys(value).some((key) => /^(apiVersion|kind)$/i.test(key));
}

function objectsIn({ value, where }: YamlDocument, check: Check): Manifest[] {
  if (!isObject(value)) refuse(where(), 'is not a Kubernetes object: it needs apiVersion, kind and metadata.');
  const { kind, apiVersion, items } = value;
  if (typeof kind === 'string' && kind.endsWith('List') && (Array.isArray(items) || kind === 'List')) {
    // The items of a PodList need not say that they are pods.
    const implied = kind === 'List' ? {} : { apiVersion, kind: kind.slice(0, -'List'.length) };
    return mapAll([items ?? []].flat().entries(), ([index, item]) =>
      objectsIn(
        {
          value: isObject(item) ? { ...implied, ...item } : item,
          where: (path = []) => where(['items', index, ...path]),
        },
        check,
      ),
    ).flat();
  }

  const { status, ...object } = withoutNulls(value, '') as JsonObject;
  nameJob(object);
  const manifest = check(object, where);
  for (const field of SERVER_METADATA) delete manifest.metadata[field];
  // kubectl's own bookkeeping, which for a Secret holds its values in the clear.
  const { annotations } = manifest.metadata;
  if (isObject(annotations) && LAST_APPLIED in annotations) {
    delete annotations[LAST_APPLIED];
    if (Object.keys(annotations).length === 0) delete manifest.metadata.annotations;
  }
  return [manifest];
}

/** A Job is often written with generateName so that it can run again, which here it does under one name. */
function nameJob({ apiVersion, kind, metadata }: JsonObject): void {
  if (apiVersion !== 'batch/v1' || kind !== 'Job' || !isObject(metadata) || typeof metadata.generateName !== 'string')
    return;
  metadata.name ??= metadata.generateName.replace(/-+$/, '');
  delete metadata.generateName;
}

/** To kubectl a null field is an absent one, and a null in a map of text is empty text. */
function withoutNulls(value: Json, field: string): Json {
  if (Array.isArray(value)) return value.map((item) => withoutNulls(item, ''));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, item]) => item !== null || TEXT_MAPS.has(field))
      .map(([key, item]) => [key, withoutNulls(item ?? '', key)]),
  );
}
