import type { Fields } from '../../kubernetes/fields';
import { groupOf } from '../../kubernetes/kinds';
import type { KubeObject } from '../../kubernetes/kube-object';
import { isCustom, namespaceOf } from '../../kubernetes/needs';
import { stringsIn } from '../../util/json';
import type { Module } from '../module';
import type { ObjectIndex } from '../object-index';
import { addressesOf } from './needs';
import type { Sequence } from './sequence';

/** What a webhook must admit comes after its server is ready, and goes before it. */
export function orderWebhooks(module: Module, sequence: Sequence, index: ObjectIndex): void {
  const configurations = ['Mutating', 'Validating'].flatMap((type) => module.objects(`${type}WebhookConfiguration`));
  for (const configuration of configurations) {
    for (const webhook of configuration.fields.all('webhooks')) {
      const target = webhook.at('clientConfig', 'service');
      const namespace = target?.get('namespace');
      const services = index.find({ kind: 'Service', name: target?.get('name'), namespace }, configuration);
      const servers = services.flatMap((service) => index.behind(service));
      if (servers.length === 0) continue;

      const isBeside = (object: KubeObject) => module.show(namespaceOf(object) ?? namespace) === module.show(namespace);
      const matched = module.objects().filter((object) => object !== configuration && matches(module, webhook, object));
      const admitted = matched.filter((object) => isCustom(object) || object.kind === 'Ingress' || !isBeside(object));
      // The server may need the others, so they go in before the webhook can refuse them. Many servers wait for their
      // webhook to exist before they are ready, so it does not wait for their gates.
      const supplies = matched.filter((object) => !admitted.includes(object));
      sequence.prefer(configuration.address, addressesOf([...services, ...servers, ...supplies]));

      // The jobs and the other workloads beside a server make its certificate, and write it into the webhook.
      const makers = [...module.jobs(), ...module.objects('Deployment')].filter(
        (object) => isBeside(object) && (module.jobs().includes(object) || isInjector(module, object)),
      );
      const ready = addressesOf([configuration, ...servers, ...makers]).flatMap((address) => sequence.rolled(address));
      for (const { address } of admitted) sequence.prefer(address, ready);
    }
  }
}

function isInjector(module: Module, { name }: KubeObject): boolean {
  return /cainjector|cert-controller/.test(module.show(name));
}

function matches(module: Module, webhook: Fields, object: KubeObject): boolean {
  const group = groupOf(object.fields.literal('apiVersion') ?? '');
  const wanted = [pluralOf(module, object), ...(object.pod ? ['pods'] : [])];
  return webhook.all('rules').some((rule) => {
    const has = (field: string, value: string) =>
      stringsIn(rule.get(field)).some((item) => item === value || item === '*' || item === '*/*');
    // A typed resource does not say its group.
    const inGroup = (plural: string) => has('apiGroups', plural === 'pods' ? '' : group) || !object.isManifest;
    return wanted.some((plural) => has('resources', plural) && inGroup(plural));
  });
}

function pluralOf(module: Module, object: KubeObject): string {
  const kind = object.kind.replace(/.*\//, '');
  const names = isCustom(object)
    ? module.objects('CustomResourceDefinition').map(({ spec }) => spec?.at('names'))
    : undefined;
  const plural = names?.find((one) => one?.literal('kind') === kind)?.literal('plural');
  return (
    plural ??
    `${kind
      .toLowerCase()
      .replace(/s$/, 'se')
      .replace(/(?<![aeou])y$/, 'ie')}s`
  );
}
