// The order that the user asked for: `after`, `guards`, and the annotations that say the same.
import { AFTER_ANNOTATION } from '../../contracts/settings';
import type { KubeObject } from '../../kubernetes/kube-object';
import { groupBy } from '../../util/group';
import { didYouMean } from '../../util/suggest';
import type { Named } from '../intent';
import type { Module } from '../module';
import type { Sequence } from './sequence';

/** Holds each rollout back until those that it names have passed, and each check until what it guards has rolled. */
export function orderAsAsked(module: Module, sequence: Sequence): string[] {
  const lookUp = objectFinder(module);
  const annotated = new Map(module.objects().map((object) => [object.address, namedIn(module, object)]));

  return module.resources().flatMap(({ address }) => {
    const { guards = [], after = [], connection } = module.intentOf(address);
    const addressesOf = (key: string, targets: readonly Named[]) =>
      targets.flatMap(({ name, addresses }) =>
        addresses.length > 0 ? addresses.map((one) => module.currentAddress(one)) : lookUp(name, address, key),
      );
    const targets = [
      ...addressesOf('guards', guards).flatMap((target) => sequence.rolled(target)),
      ...[...addressesOf('after', after), ...addressesOf(AFTER_ANNOTATION, annotated.get(address) ?? [])].flatMap(
        (target) => sequence.checked(target),
      ),
    ];
    sequence.require(address, targets);
    if (connection) module.addLocal(connection.local, module.connection({ provider: connection.provider }) ?? {});
    return targets.length > 0 ? [address] : [];
  });
}

function namedIn(module: Module, object: KubeObject): Named[] {
  const names = module.annotationsOf(object)[AFTER_ANNOTATION]?.split(/[\s,]+/) ?? [];
  return names.filter(Boolean).map((name) => ({ name, addresses: [] }));
}

/** Finds the addresses of `KIND/NAME`, in the asker's own namespace if it is there, or refuses the name. */
function objectFinder(module: Module): (name: string, asker: string, key: string) => string[] {
  let byName: Map<string, KubeObject[]> | undefined;
  const nameOf = (object: KubeObject) =>
    module
      .title(object)
      .replace(/^\S+\//, '')
      .replace(' ', '/');

  return (name, asker, key) => {
    byName ??= groupBy(module.objects(), (object) => [nameOf(object).toLowerCase()]);
    const found = byName.get(name.toLowerCase()) ?? [];
    const own = module.objectAt(asker);
    const near = found.filter((object) => own && module.together(object, own));
    if (found.length === 0) {
      const what = name.includes('/') ? 'object' : 'workload, job, chart, fleet, check or resource called';
      const names = module.objects().map(nameOf);
      const hint = didYouMean(names.find((other) => other.endsWith(`/${name}`)) ?? name, names);
      module.refuse(asker, `${key}: this stack has no ${what} "${name}".${hint}`);
    }
    return (near.length > 0 ? near : found).map(({ address }) => address);
  };
}
