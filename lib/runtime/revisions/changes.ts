import { configReads, originalOf } from '../../kubernetes/config-reads';
import { Fields } from '../../kubernetes/fields';
import { canonicalJson } from '../../util/json';
import type { V1Container, V1PodTemplateSpec } from '../kube/objects';

const CHECKSUM = /^checksum\/(configmap|secret)\.(.+)$/;
const RESTARTED_AT = 'kubectl.kubernetes.io/restartedAt';

/** What differs between two pod templates, in words. Only images are given by value: any other value may be a secret. */
export function changesBetween(from: V1PodTemplateSpec, to: V1PodTemplateSpec): string[] {
  const [before, after] = [from, to].map(withOriginals) as [V1PodTemplateSpec, V1PodTemplateSpec];
  const annotations = differing(before.metadata?.annotations, after.metadata?.annotations).map((key) =>
    key === RESTARTED_AT ? 'a restart' : (configBehind(key) ?? `annotation ${key}`),
  );
  const [was, is] = [before, after].map(({ spec }) =>
    byName([...(spec?.initContainers ?? []), ...(spec?.containers ?? [])]),
  );
  const containers = differing(was, is).flatMap((name) => containerChanges(name, was?.[name], is?.[name]));
  const fields = differing(before.spec, after.spec).filter((field) => !/^(initC|c)ontainers$/.test(field));
  const labels = differing(before.metadata?.labels, after.metadata?.labels).map((key) => `label ${key}`);
  const changes = [...new Set([...containers, ...annotations, ...fields, ...labels])];
  return changes.length > 0 || canonicalJson(from) === canonicalJson(to) ? changes : ['versionConfig'];
}

/** The ConfigMaps and Secrets that changed between two revisions, and that the pods of `to` read in place. */
export function editedInPlace(from: V1PodTemplateSpec, to: V1PodTemplateSpec): string[] {
  const copied = configReads(Fields.live(to.spec)).map(({ kind, name }) => `${kind} ${originalOf(name)}`);
  return differing(from.metadata?.annotations, to.metadata?.annotations)
    .filter((key) => from.metadata?.annotations?.[key] && to.metadata?.annotations?.[key])
    .flatMap((key) => configBehind(key) ?? [])
    .filter((config) => !copied.includes(config));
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

/** A new copy always comes with a new checksum, which names the change better. */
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
