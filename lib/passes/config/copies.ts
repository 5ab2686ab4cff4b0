// `versionConfig`: a step copies a ConfigMap or Secret before its readers change, and their templates name the copy.
import type { Copy } from '../../contracts/copies';
import { unmarked, type Written } from '../../contracts/step';
import { COPY_HASH_LENGTH, COPY_MARK, type ConfigRead } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { dependOn } from '../../terraform/graph';
import { interpolate, literalText, toHcl } from '../../terraform/template';
import { groupBy } from '../../util/group';
import { sha256 } from '../../util/hash';
import { blocksOf, type Json } from '../../util/json';
import type { Module } from '../module';
import { stepName } from '../steps';
import { keysRead } from './digest';
import type { Match } from './sources';

/** What is left of Kubernetes' 253 characters for the original's name. */
export const LONGEST_ORIGINAL = 253 - COPY_MARK.length - COPY_HASH_LENGTH;

/** All that one workload reads of one object. */
export interface Reading {
  readonly workload: KubeObject;
  readonly reads: readonly ConfigRead[];
  readonly match: Match;
}

/** The keys that a copy for these reads must have. */
export function contentFor(reads: readonly ConfigRead[]) {
  const keys = keysRead(reads) ?? null;
  const files = reads.filter(({ kind, as }) => kind === 'ConfigMap' && as === 'files');
  const unseen = reads.flatMap(({ unseenKeys = [] }) => unseenKeys);
  const blankKeys = [...new Set(unseen)].filter((key) => keys && !keys.includes(key)).sort();
  return { keys, binaryKeys: keysRead(files) ?? null, blankKeys };
}

export function readFromCopy(reads: readonly ConfigRead[], name: string): void {
  for (const { place } of reads) place?.block.set(place.field, name);
}

/** An object that is declared with no content is there for something else to fill, which a copy would miss. */
export function isPlaceholder({ fields, body }: KubeObject): boolean {
  const maps = ['data', 'binaryData', 'stringData'].map((field) => fields.get(field));
  return [...maps, body.data_wo, body.binary_data_wo].every(
    (map) => typeof map !== 'string' && Object.keys(blocksOf(map)[0] ?? {}).length === 0,
  );
}

/** Points each workload that asks for it at copies. One step serves all the readers of an object, where it can. */
export function versionConfig(module: Module, readings: readonly Reading[]): void {
  const wanted = readings.filter(
    ({ workload, reads, match }) =>
      module.settingsOf(workload).versionConfig &&
      reads.some(({ place }) => place) &&
      !match.sources.some(isPlaceholder),
  );
  for (const [owner, group] of groupBy(wanted, (reading) => [sharedSource(reading) ?? reading.workload])) {
    const shared = owner !== group[0]?.workload;
    const reader = shared ? undefined : `${owner.kind}/${owner.name ?? owner.resourceName}`;
    const copies = new Map<string, Written<Copy>>();
    for (const reading of group) {
      const copy = copyFor(module, reading, owner, reader);
      copies.set(String(copy.name), copy);
      readFromCopy(reading.reads, String(copy.name));
    }
    const sorted = [...copies.keys()].sort();
    const done = module.addStep(stepName('copy', owner), {
      step: 'copy',
      goal: { copies: sorted.map((name) => ({ ...copies.get(name) })), ...(reader && { reader }) },
      secrets: { kube: module.connection(owner.body) },
      // An original that is made anew, as in a new cluster, needs its copies made anew.
      triggers: [...sorted, ...group.slice(0, shared ? 1 : undefined).flatMap(({ match }) => uidsOf(match))],
      meta: owner.repetition,
    });
    for (const { workload } of group) dependOn(workload.body, done);
  }
}

/** The object that is read, if its copy can be described with nothing of the reader's. */
function sharedSource({ reads, match: { sources, direct } }: Reading): KubeObject | undefined {
  const keys = reads.flatMap(({ keys = [], unseenKeys = [] }) => [...keys, ...unseenKeys]);
  return direct && keys.every((key) => literalText(key) !== undefined) ? sources[0] : undefined;
}

function copyFor(module: Module, { reads, match }: Reading, owner: KubeObject, reader?: string): Written<Copy> {
  const { kind, name: written } = reads[0] as ConfigRead;
  const original = reader ? written : interpolate(owner.reference('name'));
  const content = contentFor(reads);
  const hash = `sha256(jsonencode([${match.digest}, ${toHcl(content.blankKeys)}, ${toHcl(reader)}]))`;
  const start = `substr(${toHcl(original)}, 0, ${LONGEST_ORIGINAL})`;
  const copy = `join("${COPY_MARK}", [${start}, substr(${hash}, 0, ${COPY_HASH_LENGTH})])`;
  // A lookup that finds no object gives an empty digest.
  const code = match.direct ? copy : `${match.digest} == "" ? ${toHcl(original)} : ${copy}`;
  // A Secret's digest is keyed, so only that may leave the mark that Terraform puts on sensitive values.
  let name = (kind === 'Secret' ? unmarked : interpolate)(code);
  if (!reader) {
    const local = `evenkeel_${stepName('copy', owner)}_${sha256(name).slice(0, 8)}`;
    module.addLocal(local, name);
    name = interpolate(`local.${local}`);
  }
  return {
    kind,
    namespace: reader ? owner.namespace : interpolate(owner.reference('namespace')),
    original,
    name,
    ...content,
  };
}

function uidsOf({ sources }: Match): Json[] {
  return sources.map((source) => interpolate(`[for source_ in ${source.instances} : ${source.uid('source_')}]`));
}
