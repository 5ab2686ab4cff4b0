import { blocksOf } from '../../util/json';
import type { Module } from '../module';

/** Moves the state of each renamed construct, unless something else has taken its old address. */
export function moveRenamed(module: Module): void {
  const { configuration } = module;
  const taken = new Set(module.resources().map(({ address }) => address));
  for (const { type, address } of module.resources()) {
    // A converted resource had the converted type then too.
    const from = module.intentOf(address).movedFrom?.replace(/^\w+/, type);
    if (!from || taken.has(from)) continue;
    taken.add(from);
    configuration.moved = [...blocksOf(configuration.moved), { from, to: address }];
  }
}
