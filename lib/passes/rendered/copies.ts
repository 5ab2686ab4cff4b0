// `versionConfig` for a chart. The copies are not part of the release, since Helm would delete them at the next upgrade,
// or if told to keep them would fail a rollback. The release's steps make them, once Helm has applied their originals.
import type { Copy } from '../../contracts/copies';
import { COPY_HASH_LENGTH, COPY_MARK } from '../../kubernetes/config-reads';
import { sha256 } from '../../util/hash';
import { contentFor, LONGEST_ORIGINAL, readFromCopy } from '../config/copies';
import type { Module } from '../module';
import type { HashedReading } from './checksums';

/** Points the workloads that ask for it at copies, and gives those. */
export function pointAtCopies(
  module: Module,
  readings: readonly HashedReading[],
  release: string,
  possible = false,
): Copy[] {
  const copies = new Map<string, Copy>();
  for (const { workload, reads, digest, isPlaceholder } of readings) {
    const read = reads.find(({ place }) => place);
    if (!read || isPlaceholder || !module.settingsOf(workload).versionConfig) continue;
    const original = module.show(read.name);
    if (!possible) {
      const message = `${module.title(workload)} reads ${read.kind} ${original} in place. Set versionConfig on the whole release, with its gate on.`;
      module.note('warning', workload.address, message);
      continue;
    }
    const content = contentFor(reads) as Pick<Copy, 'keys' | 'binaryKeys' | 'blankKeys'>;
    const hash = sha256(JSON.stringify([digest, content.blankKeys, release])).slice(0, COPY_HASH_LENGTH);
    const name = original.slice(0, LONGEST_ORIGINAL) + COPY_MARK + hash;
    const namespace = module.show(workload.namespace);
    readFromCopy(reads, name);
    copies.set([read.kind, namespace, name].join(), { kind: read.kind, namespace, original, name, ...content });
  }
  return [...copies.values()];
}
