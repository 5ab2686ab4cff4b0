import type { KubeObject } from '../../kubernetes/kube-object';
import { type Backend, backendsOf, isRoute, type Reference } from '../../kubernetes/needs';
import { isIdle } from '../cluster';
import { ancestorsOf } from '../configuration';
import { differences } from '../difference';
import { UNKNOWN } from '../plan';
import { downtime, howLost, isLost, listed, noEffect, type Rule, safe, unknown } from '../verdict';
import { covers, heirOf, type Way, waysOf } from '../ways';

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

  const [oldWays, ways] = [waysOf(before, was), waysOf(after, is)];
  const dropped = oldWays.filter((old) => !ways.some((way) => covers(way, old))).map(({ place }) => place);
  if (dropped.length > 0)
    return downtime(
      `${title} stops serving ${listed(dropped)}.`,
      'Keep the old route beside the new one until the clients have moved.',
    );

  const nameOf = ({ namespace, name }: Reference) => `${after.module.show(namespace)}/${after.module.show(name)}`;
  const serviceOf = (backend: Reference) =>
    after.module
      .objects('Service')
      .find(({ name, namespace }) => nameOf({ kind: 'Service', name, namespace }) === nameOf(backend));
  const portOf = (backend: Backend) => `${nameOf(backend)}:${String(backend.port)}`;
  const [oldBackends, backends] = [backendsOf(was), backendsOf(is)];
  const oldPorts = oldBackends.map(portOf);
  const amiss = backends.find(
    (backend) => !oldPorts.includes(portOf(backend)) && lacksPort(serviceOf(backend), backend),
  );
  if (amiss)
    return downtime(
      `${title} sends to port ${String(amiss.port)} of Service ${after.module.show(amiss.name)}, which has no such port.`,
      "Give the name or the number of one of that Service's own ports.",
    );

  const earlier = oldBackends.map(nameOf);
  const added = backends.filter((backend) => !earlier.includes(nameOf(backend)));
  const waitsFor = ancestorsOf(context.blocks, change.block);
  for (const backend of added) {
    const moves = `${title} starts sending to Service ${after.module.show(backend.name)}`;
    const service = serviceOf(backend);
    const owners = service ? after.backendsOf(service) : [];
    if (owners.length === 0)
      return unknown(
        `${moves}, and this plan does not show any pod behind that.`,
        'Check the name, and that its pods are ready.',
      );
    if (owners.every(isIdle))
      return downtime(`${moves}, whose workload has no replicas.`, 'Give it its replicas first.');
    const isReady = owners.some(
      (owner) =>
        after.keepsRunning(owner, before) || (!isIdle(owner) && waitsFor.has(after.changeOf(owner)?.block ?? '')),
    );
    if (!isReady) return downtime(`${moves} before any of its pods is ready.`, 'Have it depend on that workload.');
  }

  const rest = differences(was.fields.json, is.fields.json).filter(
    ({ path }) =>
      !path.some((step) =>
        /^(rules?|default_?[bB]ackend|labels|status|generation|resource_version|lifecycle)$/.test(step),
      ),
  );
  const isAltered = (old: Way) => {
    const heir = heirOf(old, ways);
    return !heir || (heir.backends !== old.backends && added.length === 0);
  };
  if (rest.length > 0 || oldWays.some(isAltered))
    return unknown(`${title} changes in a way that only its controller knows the effect of.`);
  const names = added.map(({ name }) => `Service ${after.module.show(name)}`);
  return added.length > 0
    ? safe(`${title} moves to ${listed([...new Set(names)])}, whose pods are ready first.`)
    : noEffect(`${title} is updated, and keeps its routes.`);
};

function lacksPort(service: KubeObject | undefined, { port }: Backend): boolean {
  const own = (service?.spec?.all('ports') ?? []).flatMap((one) => [one.get('name'), one.get('port')].map(String));
  return (
    own.length > 0 && port !== undefined && ![...own, String(port)].includes(UNKNOWN) && !own.includes(String(port))
  );
}
