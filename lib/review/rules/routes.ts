import type { KubeObject } from '../../kubernetes/kube-object';
import { backendsOf, isRoute, type Reference } from '../../kubernetes/needs';
import type { Cluster } from '../cluster';
import { ancestorsOf } from '../configuration';
import { differences } from '../difference';
import { UNKNOWN } from '../plan';
import { downtime, howLost, isLost, listed, noEffect, type Rule, safe, unknown } from '../verdict';

/** Ingresses, and the routes of the Gateway API. */
export const routeRule: Rule = (change, context) => {
  const { before, after } = context;
  const [was, is] = [before.objectOf(change), after.objectOf(change)];
  if (!was || !isRoute(was)) return undefined;
  const title = before.title(was);
  if (isLost(change))
    return downtime(
      `${title} ${howLost(change)}, and its routes go with it.`,
      'Add its successor first, and remove this one in a later apply.',
    );
  if (change.action !== 'update' || !is) return undefined;

  const dropped = placesOf(before, was).filter((place) => !placesOf(after, is).some((other) => covers(other, place)));
  if (dropped.length > 0)
    return downtime(
      `${title} stops serving ${listed(dropped)}.`,
      'Keep the old route beside the new one until the clients have moved.',
    );

  const nameOf = ({ namespace, name }: Reference) => `${after.module.show(namespace)}/${after.module.show(name)}`;
  const earlier = backendsOf(was).map(nameOf);
  const added = backendsOf(is).filter((backend) => !earlier.includes(nameOf(backend)));
  const waitsFor = ancestorsOf(context.blocks, change.block);
  for (const backend of added) {
    const moves = `${title} starts sending to Service ${after.module.show(backend.name)}`;
    const service = after.module
      .objects('Service')
      .find(({ name, namespace }) => nameOf({ kind: 'Service', name, namespace }) === nameOf(backend));
    const owners = (service ? after.backendsOf(service) : []).flatMap((owner) => after.changeOf(owner) ?? []);
    if (owners.length === 0)
      return unknown(
        `${moves}, and this plan does not show any pod behind that.`,
        'Check the name, and that its pods are ready.',
      );
    const isReady = owners.some(
      ({ action, block }) => action === 'no-op' || action === 'update' || waitsFor.has(block),
    );
    if (!isReady) return downtime(`${moves} before any of its pods is ready.`, 'Have it depend on that workload.');
  }

  const rest = differences(was.fields.json, is.fields.json).filter(
    ({ path }) =>
      !path.some((step) =>
        /^(rules?|default_?[bB]ackend|labels|status|generation|resource_version|lifecycle)$/.test(step),
      ),
  );
  const ports = (route: KubeObject): string[] => JSON.stringify(route.spec?.json).match(/"(number|port)":\d+/g) ?? [];
  if (rest.length > 0 || (added.length === 0 && ports(is).some((port) => !ports(was).includes(port))))
    return unknown(`${title} changes in a way that only its controller knows the effect of.`);
  const names = added.map(({ name }) => `Service ${after.module.show(name)}`);
  return added.length > 0
    ? safe(`${title} moves to ${listed([...new Set(names)])}, whose pods are ready first.`)
    : noEffect(`${title} is updated, and keeps its routes.`);
};

/** Each host and path that a route serves, as in `shop.example/cart`. The host `*` is any. */
function placesOf({ module }: Cluster, { kind, spec }: KubeObject): string[] {
  const rules = spec?.all('rules') ?? [];
  if (kind === 'Ingress') {
    const paths = rules.flatMap((rule) =>
      (rule.at('http')?.all('paths') ?? []).map(
        (path) => module.show(rule.get('host') ?? '*') + module.show(path.get('path') ?? '/'),
      ),
    );
    return [...paths, ...(spec?.has('defaultBackend') ? ['*/'] : [])];
  }
  const hosts = [spec?.get('hostnames') ?? '*'].flat().map((host) => module.show(host));
  const matches = rules.flatMap((rule) => (rule.has('matches') ? rule.all('matches') : [undefined]));
  return hosts.flatMap((host) => matches.map((match) => host + module.show(match?.at('path')?.get('value') ?? '/')));
}

function covers(wider: string, place: string): boolean {
  const anyHost = place.replace(/^[^/]*/, '*');
  const below = (one: string) => one === wider || one.startsWith(wider.replace(/\/?$/, '/'));
  return wider.includes(UNKNOWN) || below(place) || below(anyHost);
}
