import type { KubeObject } from '../../kubernetes/kube-object';
import { isCustom, needs } from '../../kubernetes/needs';
import { stringsIn } from '../../util/json';
import type { Module } from '../module';
import type { ObjectIndex } from '../object-index';
import { addressesOf } from './needs';
import type { Sequence } from './sequence';

/**
 * An operator is a workload whose roles name a group that the stack defines. It comes after those definitions, without
 * which it would crash, and goes after their objects, whose finalizers only it can remove.
 */
export function orderOperators(module: Module, sequence: Sequence, index: ObjectIndex): void {
  const definitions = module.objects('CustomResourceDefinition');
  if (definitions.length === 0) return;
  const custom = module.objects().filter(isCustom);
  const needed = (object: KubeObject, kinds: RegExp) =>
    needs(object)
      .filter(({ kind }) => kinds.test(kind))
      .flatMap((reference) => index.find(reference, object));

  for (const workload of module.workloads()) {
    const roles = needed(workload, /^ServiceAccount$/).flatMap((binding) => needed(binding, /Role$/));
    const groups = roles
      .flatMap(({ fields }) => fields.all('rules'))
      .flatMap((rule) => stringsIn(rule.get('apiGroups')));
    const own = definitions.filter(({ spec }) => groups.includes(spec?.literal('group') ?? '') || groups.includes('*'));
    sequence.prefer(workload.address, addressesOf(own));
    const ownGroups = new Set(own.map(({ spec }) => spec?.literal('group')));
    for (const { address, kind } of custom)
      if (ownGroups.has(kind.split('/')[0])) sequence.prefer(address, [workload.address]);
  }
}
