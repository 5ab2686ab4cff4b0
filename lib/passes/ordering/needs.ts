// The order that follows from what objects say. None of it overrides the order that the user gave.
import { configReads } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { backendsOf, isRoute, needs } from '../../kubernetes/needs';
import type { Module } from '../module';
import type { ObjectIndex } from '../object-index';
import type { Sequence } from './sequence';

/** The annotations by which Helm and Argo CD run a job before or after a release. */
const HOOK_ANNOTATIONS = ['helm.sh/hook', 'argocd.argoproj.io/hook'];
const [BEFORE, AFTER] = [/pre-install|pre-upgrade|PreSync/, /post-install|post-upgrade|PostSync/];

/** Namespaces, definitions, accounts, config and claims come before the objects and the charts that need them. */
export function orderByNeeds(module: Module, sequence: Sequence, index: ObjectIndex): void {
  for (const object of module.objects()) {
    const needed = needs(object).flatMap((reference) => index.find(reference, object));
    sequence.prefer(object.address, addressesOf(needed.filter((other) => !waitsForItsPod(other))));
  }
  for (const release of module.resources('helm_release')) {
    const namespace = release.body.namespace ?? 'default';
    const accounts = module
      .objects('ServiceAccount')
      .filter((account) => module.show(account.namespace) === module.show(namespace));
    const namespaces = module.objects('Namespace').filter(({ name }) => module.show(name) === module.show(namespace));
    const definitions = module.objects('CustomResourceDefinition');
    sequence.prefer(release.address, addressesOf([...namespaces, ...accounts, ...definitions]));
    const defined = (module.intentOf(release.address).defines ?? []).flatMap((kind) => module.objects(kind));
    for (const { address } of defined) sequence.prefer(address, sequence.rolled(release.address));
  }
}

/** The provider's own claim waits until it is bound, which many storage classes do only for a pod. */
function waitsForItsPod({ kind, isManifest, body }: KubeObject): boolean {
  return kind === 'PersistentVolumeClaim' && !isManifest && String(body.wait_until_bound) !== 'false';
}

/** An Ingress or a route changes only once the Services that it names have ready pods. */
export function orderRoutes(module: Module, sequence: Sequence, index: ObjectIndex): void {
  for (const route of module.objects().filter(isRoute)) {
    const certificates = (route.spec?.all('tls') ?? []).map((tls) => module.show(tls.get('secretName')));
    // An issuer makes such a Secret only once the Ingress exists.
    const needsRoute = ({ pod }: KubeObject) =>
      pod && configReads(pod).some(({ kind, name }) => kind === 'Secret' && certificates.includes(module.show(name)));

    const targets = backendsOf(route).flatMap((backend) => {
      const services = index.find(backend, route);
      if (services.length > 0) {
        const workloads = services.flatMap((service) => index.behind(service)).filter((one) => !needsRoute(one));
        return addressesOf([...services, ...workloads]);
      }
      // A Service that the stack does not declare may come from one of its charts.
      return module
        .resources('helm_release')
        .filter(({ body }) => module.show(body.namespace ?? 'default') === module.show(backend.namespace))
        .map(({ address }) => address);
    });
    sequence.prefer(
      route.address,
      targets.flatMap((address) => sequence.checked(address)),
    );
  }
}

/** A job that was written as a hook runs before or after the Deployments of its namespace, as its author meant. */
export function orderHooks(module: Module, sequence: Sequence): void {
  for (const job of module.jobs()) {
    const annotations = module.annotationsOf(job);
    const hook = HOOK_ANNOTATIONS.map((key) => annotations[key] ?? '').join();
    if (!BEFORE.test(hook) && !AFTER.test(hook)) {
      const message = `${module.title(job)} is a hook for a deletion, a rollback or a test, but here it runs in the apply like any job. Take it out if it should not.`;
      if (/delete|rollback|test|SyncFail/i.test(hook)) module.note('warning', job.address, message);
      continue;
    }
    for (const { address } of module.objects('Deployment').filter((other) => module.together(other, job))) {
      if (BEFORE.test(hook)) sequence.prefer(address, sequence.rolled(job.address));
      else sequence.prefer(job.address, sequence.rolled(address));
    }
  }
}

export function addressesOf(objects: readonly KubeObject[]): string[] {
  return objects.map(({ address }) => address);
}
