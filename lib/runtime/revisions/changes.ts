import { configReads, originalOf } from '../../kubernetes/config-reads';
import { Fields } from '../../kubernetes/fields';
import { canonicalJson } from '../../util/json';
import type { V1Container, V1PodTemplateSpec } from '../kube/objects';

const CHECKSUM = /^checksum\/(configmap|secret)\.(.+)$/;
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

/** What differs between two pod templates, in words. Only images are given by value: any other value may be a secret. */
export function changesBetween(from: V1PodTemplateSpec, to: V1PodTemplateSpec): string[] {
  const [before, after] = [from, to].map(withOriginals) as [V1PodTemplateSpec, V1PodTemplateSpec];
  const config = [...editedInPlace(from, to), ...editedCopies(from, to)];
  const annotations = differing(before.metadata?.annotations, after.metadata?.annotations).flatMap((key) => {
    if (key === RESTARTED_AT) return 'a restart';
    return CHECKSUM.test(key) || key === 'checksum/dynamic-blocks' ? [] : `annotation ${key}`;
  });
  const [was, is] = [before, after].map(({ spec }) =>
    byName([...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]),
  );
  const containers = differing(was, is).flatMap((name) => containerChanges(name, was?.[name], is?.[name]));
  const fields = differing(before.spec, after.spec).filter((field) => !/^(initC|c)ontainers$/.test(field));
  const labels = differing(before.metadata?.labels, after.metadata?.labels).map((key) => `label ${key}`);
  const changes = [...new Set([...containers, ...config, ...annotations, ...fields, ...labels])];
  return changes.length > 0 || canonicalJson(from) === canonicalJson(to) ? changes : ['how it reads its config'];
}

/** The ConfigMaps and Secrets that changed between two revisions, and that the pods of `to` read in place. */
export function editedInPlace(from: V1PodTemplateSpec, to: V1PodTemplateSpec): string[] {
  const reads = readsOf(to);
  const inPlace = reads.filter(({ isCopy }) => !isCopy).map(({ title }) => title);
  return differing(from.metadata?.annotations, to.metadata?.annotations)
    .filter((key) => from.metadata?.annotations?.[key] && to.metadata?.annotations?.[key])
    .flatMap((key) => {
      const config = configBehind(key);
      if (config && reads.some(({ title }) => title === config)) return inPlace.includes(config) ? config : [];
      // The checksum of an object whose name is an expression does not tell which it is.
      const isChecksum = config ?? key === 'checksum/dynamic-blocks';
      return isChecksum && inPlace.length > 0 ? [...new Set(inPlace)].join(' or ') : [];
    });
}

function editedCopies(from: V1PodTemplateSpec, to: V1PodTemplateSpec): string[] {
  const before = readsOf(from).filter(({ isCopy }) => isCopy);
  return readsOf(to)
    .filter(({ isCopy, title, name }) => isCopy && before.some((read) => read.title === title && read.name !== name))
    .map(({ title }) => title);
}

function readsOf({ spec }: V1PodTemplateSpec) {
  return configReads(Fields.live(spec)).map(({ kind, name }) => {
    const original = originalOf(name);
    return { name, isCopy: original !== undefined, title: `${kind} ${original ?? name}` };
  });
}

export function imagesOf({ spec }: V1PodTemplateSpec): string[] {
  return (spec?.containers ?? []).map(({ image = '' }) => image);
}

function containerChanges(name: string, before?: V1Container, after?: V1Container): string[] {
  if (!before || !after) return [`container ${name} ${before ? 'removed' : 'added'}`];
  return differing(before, after).flatMap((field) => {
    if (field === 'image') return `image ${before.image} to ${after.image}`;
    if (field !== 'env') return field;
    const variables = differing(byName(before.env), byName(after.env));
    return variables.length > 0 ? variables.map((variable) => `env ${variable}`) : 'the order of env';
  });
}

function configBehind(annotation: string): string | undefined {
  const [, kind, name] = CHECKSUM.exec(annotation) ?? [];
  return kind && `${kind === 'secret' ? 'Secret' : 'ConfigMap'} ${name}`;
}

/** A move from one copy to the next is told as a change of config, and not of the field that names it. */
function withOriginals(template: V1PodTemplateSpec): V1PodTemplateSpec {
  const copy = structuredClone(template);
  for (const { name, place } of configReads(Fields.live(copy.spec)))
    place?.block.set(place.field, originalOf(name) ?? name);
  return copy;
}

function byName<Item extends { name: string }>(items: readonly Item[] = []): Record<string, Item> {
  return Object.fromEntries(items.map((item) => [item.name, item]));
}

function differing(a: object = {}, b: object = {}): string[] {
  const valueIn = (map: object, key: string) => canonicalJson((map as Record<string, unknown>)[key] ?? null);
  return Object.keys({ ...a, ...b })
    .filter((key) => valueIn(a, key) !== valueIn(b, key))
    .sort();
}
