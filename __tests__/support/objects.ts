// Kubernetes objects for the passes' tests, written once in the API's spelling and run in both.
import { KubeObject } from '../../lib/kubernetes/kube-object';
import { providerName, toProvider } from '../../lib/kubernetes/spelling';
import { runPasses } from '../../lib/passes';

export const SPELLINGS = ['provider', 'manifest'];

const VERSIONS = {
  Deployment: 'apps/v1',
  StatefulSet: 'apps/v1',
  DaemonSet: 'apps/v1',
  Ingress: 'networking.k8s.io/v1',
};

export const object = (kind, name, rest: any = {}) => ({
  apiVersion: VERSIONS[kind] ?? 'v1',
  kind,
  ...rest,
  metadata: { name, ...rest.metadata },
});

export const podSpec = ({ container = {}, ...pod }: any = {}) => ({
  containers: [{ name: 'main', image: 'web:1', ...container }],
  ...pod,
});

export function workload({ kind = 'Deployment', name = 'web', annotations = undefined, spec = {}, ...pod }: any = {}) {
  const labels = { app: name };
  const template = { metadata: { labels }, spec: podSpec(pod) };
  return object(kind, name, {
    metadata: { annotations },
    spec: { selector: { matchLabels: labels }, template, ...spec },
  });
}

export const service = (ports = [{ port: 80, targetPort: 8080 }] as any[], metadata = {}) =>
  object('Service', 'web', { metadata, spec: { selector: { app: 'web' }, ports } });

/** Terraform JSON for some objects. */
export function configurationOf(spelling, objects) {
  const resource = {};
  for (const whole of objects) {
    const { apiVersion, kind, data, binaryData, ...rest } = whole;
    const { name } = rest.metadata;
    if (spelling === 'manifest')
      (resource['kubernetes_manifest'] ??= {})[`${kind.toLowerCase()}_${name}`] = { manifest: whole };
    else
      (resource[`kubernetes_${providerName(kind)}_v1`] ??= {})[name] = {
        ...(toProvider(rest) as object),
        data,
        binary_data: binaryData,
      };
  }
  return JSON.parse(JSON.stringify({ resource }));
}

/** Runs the passes, and gives the first workload's view with the result. */
export function passOver(spelling, objects, options = {}) {
  const result: any = runPasses(configurationOf(spelling, objects), options);
  const [report] = result.workloads;
  const [type, name] = report?.address.split('.') ?? [];
  const view: any = report && KubeObject.of(type, name, result.configuration.resource[type][name]);
  return {
    ...result,
    report,
    view,
    container: view?.pod.all('containers')[0],
    checksums: view?.template.at('metadata').get('annotations') ?? {},
    warnings: result.notes.filter(({ level }) => level === 'warning').map(({ message }) => message),
  };
}
