import type { ConfigRead } from '../../kubernetes/config-reads';
import type { Loop } from '../../kubernetes/fields';
import type { KubeObject } from '../../kubernetes/kube-object';
import { dependsOn } from '../../terraform/graph';
import { overEntries } from '../../terraform/repetition';
import { soleExpression, toHcl } from '../../terraform/template';
import type { Module } from '../module';
import { digestOf } from './digest';

const NAME_REFERENCE =
  /^((kubernetes_\w+\.[\w-]+)(?:\[.+?\]|\.\d+)?)\.(?:metadata(?:\[0\]|\.0)|(?:manifest|object)\.metadata)\.name$/;

export interface Match {
  readonly sources: readonly KubeObject[];
  /** Whether the object is surely among `sources`, which otherwise only the apply can tell. */
  readonly sure: boolean;
  /** Whether it is the one instance of the one source, so that `digest` holds nothing of the reader's but its keys. */
  readonly direct?: boolean;
  /** The expression for its hash. */
  readonly digest: string;
}

/** Finds the resource behind reads of one name. The hash is the same whichever way it is found. */
export function matchReads(module: Module, workload: KubeObject, reads: readonly ConfigRead[]): Match | undefined {
  const [read] = reads;
  if (!read) return undefined;
  const [, instance, address = ''] = NAME_REFERENCE.exec(soleExpression(String(read.name)) ?? '') ?? [];
  const referenced = module.object(read.kind, address);
  if (referenced && instance) {
    const direct = instance === referenced.address;
    return { sources: [referenced], sure: true, direct, digest: digestOf(module, referenced, instance, reads) };
  }

  const candidates = module.named(read.kind, read.name, workload);
  const sameName = ({ name }: KubeObject) => module.show(name) === module.show(read.name);
  const sources = candidates.filter((source) => !dependsOn(module.configuration, source.address, workload.address));
  for (const circular of candidates.filter((source) => sameName(source) && !sources.includes(source))) {
    const message = `${module.title(workload)} will not restart for ${module.title(circular)}, which itself depends on it. Remove that reference.`;
    module.note('warning', workload.address, message);
  }

  const [first] = sources;
  if (!first) return undefined;
  const sure = sources.some(sameName);
  if (sure && sources.length === 1 && first.instance === first.address && module.together(first, workload)) {
    return { sources, sure, direct: true, digest: digestOf(module, first, first.address, reads) };
  }
  const lookups = sources
    .toSorted((a, b) => (a.address < b.address ? -1 : 1))
    .map((source) => {
      const wanted = `${source.reference('name', 'source_')} == ${toHcl(read.name)} && ${source.reference('namespace', 'source_')} == ${toHcl(workload.namespace)}`;
      return `[for source_ in ${source.instances} : ${digestOf(module, source, 'source_', reads)} if ${wanted}]`;
    });
  return { sources, sure, digest: `join("", concat(${lookups.join(', ')}))` };
}

/** `expression` for each block that the loops generate, as nested lists. */
export function overLoops(loops: readonly Loop[], expression: string): string {
  return loops.reduceRight((inner, { iterator, forEach }) => overEntries(iterator, forEach, inner), expression);
}
