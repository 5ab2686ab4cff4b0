import type { KubeObject } from '../kubernetes/kube-object';
import { provides, type Reference } from '../kubernetes/needs';
import { aliasOf } from '../terraform/providers';
import { groupBy } from '../util/group';
import type { Module } from './module';
import { serviceFinder } from './services';

/** Finds the objects of a module that another one names. A name that is an expression matches the same expression. */
export class ObjectIndex {
  private readonly byKey: ReadonlyMap<string, KubeObject[]>;
  private selected?: ReadonlyMap<KubeObject, KubeObject[]>;

  constructor(private readonly module: Module) {
    this.byKey = groupBy(module.objects(), (object) => provides(object).map((own) => this.keyOf(own, object)));
  }

  /** The objects that `from` means by a reference. They are in its cluster. */
  find(reference: Reference, from: Pick<KubeObject, 'body'>): KubeObject[] {
    return this.byKey.get(this.keyOf(reference, from)) ?? [];
  }

  /** The workloads whose pods a Service selects. */
  behind(service: KubeObject): KubeObject[] {
    this.selected ??= groupBy(this.module.workloads(), serviceFinder(this.module));
    return this.selected.get(service) ?? [];
  }

  private keyOf({ kind, name, namespace }: Reference, { body }: Pick<KubeObject, 'body'>): string {
    const alias = aliasOf(body.provider) ?? '';
    return [alias, kind, this.module.show(namespace ?? ''), this.module.show(name)].join('/');
  }
}
