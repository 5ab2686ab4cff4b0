import { createHmac } from 'node:crypto';
import type { HashedConfig } from '../../contracts/helm';
import type { ConfigRead } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { sha256 } from '../../util/hash';
import { canonicalJson } from '../../util/json';
import { checksumAnnotation } from '../config/checksums';
import { watchedReads } from '../config/watched';
import type { Module } from '../module';

type Content = Pick<HashedConfig, 'data' | 'binaryData' | 'revision'>;

/** What one workload reads of one object, and the hash of that. */
export interface HashedReading {
  readonly workload: KubeObject;
  readonly reads: readonly ConfigRead[];
  readonly digest: string;
  /** Whether the object is declared with no content, for something else to fill. */
  readonly isPlaceholder: boolean;
}

/** The checksum pass, for values that are already known: it hashes here what the pass leaves to Terraform. */
export function stampChecksums(module: Module, beside: readonly HashedConfig[], key: string): HashedReading[] {
  const readings: HashedReading[] = [];
  for (const workload of module.workloads()) {
    const note = (message: string) => module.note('info', workload.address, `${module.title(workload)} ${message}`);
    const own = module.entries(workload.template?.at('metadata')?.get('annotations'));
    const stamped: string[] = [];
    const unresolved: string[] = [];

    for (const [name, reads] of watchedReads(module, workload)) {
      const [read] = reads;
      const contents = read ? contentsOf(module, workload, read, beside) : [];
      if (!read || contents.length === 0) {
        unresolved.push(name);
        continue;
      }
      const annotation = checksumAnnotation(read.kind, module.show(read.name));
      const text = canonicalJson(contents.map((content) => partRead(content, reads)));
      const digest = read.kind === 'Secret' ? createHmac('sha256', key).update(text).digest('hex') : sha256(text);
      const isPlaceholder = contents.every(
        ({ data, binaryData }) => Object.keys({ ...data, ...binaryData }).length === 0,
      );
      readings.push({ workload, reads, digest, isPlaceholder });
      if (annotation in own) continue;
      workload.template?.ensure('metadata').merge('annotations', { [annotation]: digest });
      stamped.push(name);
    }

    if (stamped.length > 0) note(`restarts on ${stamped.join(', ')}.`);
    if (unresolved.length > 0)
      note(`reads ${unresolved.join(', ')}, defined elsewhere, and will not restart when that changes.`);
  }
  return readings;
}

function contentsOf(
  module: Module,
  workload: KubeObject,
  read: ConfigRead,
  beside: readonly HashedConfig[],
): Content[] {
  const rendered = module.named(read.kind, read.name, workload).map((source) => renderedContent(module, source));
  const [name, namespace] = [module.show(read.name), module.show(workload.namespace)];
  const declared = beside.filter(
    ({ kind, metadata }) => kind === read.kind && metadata.name === name && metadata.namespace === namespace,
  );
  return [...rendered, ...declared];
}

/** All in base64, so that a value hashes the same from either of an object's maps. */
function renderedContent(module: Module, { kind, fields }: KubeObject): Content {
  const encoded = (field: string, from: 'utf8' | 'base64') =>
    Object.fromEntries(
      Object.entries(module.entries(fields.get(field))).map(([name, value = '']) => [
        name,
        Buffer.from(value, from).toString('base64'),
      ]),
    );
  return kind === 'Secret'
    ? { data: { ...encoded('data', 'base64'), ...encoded('stringData', 'utf8') }, binaryData: {} }
    : { data: encoded('data', 'utf8'), binaryData: encoded('binaryData', 'base64') };
}

function partRead({ data, binaryData, revision }: Content, reads: readonly ConfigRead[]): unknown {
  const taken = (map: Content['data'], by: readonly ConfigRead[]) =>
    Object.entries(map).filter(([name]) => by.some(({ keys }) => keys?.map(String).includes(name) ?? true));
  const seeBinary = reads.filter(({ kind, as }) => kind === 'Secret' || as === 'files');
  return { entries: Object.fromEntries([...taken(binaryData, seeBinary), ...taken(data, reads)]), revision };
}
