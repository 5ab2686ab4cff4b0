import type { Fields } from '../kubernetes/fields';
import type { KubeObject } from '../kubernetes/kube-object';
import { soleExpression } from '../terraform/template';
import { groupBy } from '../util/group';
import { blocksOf, isObject, type Json } from '../util/json';
import type { Module } from './module';

/** Finds the Services that select a workload's pods, in time that does not grow with their number. */
export function serviceFinder(module: Module): (workload: KubeObject) => KubeObject[] {
  const pairsOf = (map: Json) =>
    Object.entries(blocksOf(map)[0] ?? {}).map(([key, value]) => `${key}=${module.show(value)}`);

  const selectors = module.objects('Service').map((service) => {
    const selector = module.resolve(service.spec?.get('selector'));
    return {
      service,
      pairs: pairsOf(selector),
      code: typeof selector === 'string' ? soleExpression(selector) : undefined,
    };
  });
  const users = groupBy(selectors, ({ pairs }) => pairs);
  const uses = (pair: string) => users.get(pair)?.length ?? 0;
  const byRarestPair = groupBy(selectors, ({ pairs }) => pairs.toSorted((a, b) => uses(a) - uses(b)).slice(0, 1));
  const computed = selectors.filter(({ code }) => code);

  return (workload) => {
    const written = workload.template?.at('metadata')?.get('labels');
    const labels = module.resolve(written);
    const own = pairsOf(labels);
    // Labels such as merge(var.selector, …) hold a selector that is var.selector.
    const source = isObject(labels) ? '' : `${String(written)} ${String(labels)}`;
    const matches = [
      ...own
        .flatMap((pair) => byRarestPair.get(pair) ?? [])
        .filter(({ pairs }) => pairs.every((pair) => own.includes(pair))),
      ...computed.filter(({ service, code = '' }) =>
        [code, soleExpression(String(service.spec?.get('selector')))].some((text) => text && source.includes(text)),
      ),
    ];
    return matches
      .map(({ service }) => service)
      .filter((service) => module.together(service, workload) !== false)
      .sort((a, b) => (a.address < b.address ? -1 : 1));
  };
}

/** One TCP port of a Service, and the port of a pod that it sends to, by name or number. */
export interface Route {
  readonly service: KubeObject;
  readonly port: Fields;
  readonly target: Json;
}

export function routesOf(module: Module, services: readonly KubeObject[]): Route[] {
  return (
    services
      .flatMap((service) => service.spec?.all('ports').map((port) => ({ service, port })) ?? [])
      .filter(({ port }) => port.loops.length === 0 && (port.literal('protocol') ?? 'TCP') === 'TCP')
      .map(({ service, port }) => ({
        service,
        port,
        target: module.resolve(port.get('targetPort') ?? port.get('port')),
      }))
      // `count.index` and `each` would mean something else outside the Service's own block.
      .filter(({ target }) => target !== undefined && !/\b(count\.index|each\.)/.test(String(target)))
  );
}

/** The TCP ports of a pod that some Services send to, by name or number. */
export function targetPorts(module: Module, services: readonly KubeObject[]): Json[] {
  return routesOf(module, services).map(({ target }) => target);
}
