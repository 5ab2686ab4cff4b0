const RESOURCES = {
  ConfigMap: ['v1', 'configmaps'],
  Event: ['v1', 'events'],
  Namespace: ['v1', 'namespaces'],
  Node: ['v1', 'nodes'],
  PersistentVolume: ['v1', 'persistentvolumes'],
  PersistentVolumeClaim: ['v1', 'persistentvolumeclaims'],
  Pod: ['v1', 'pods'],
  Secret: ['v1', 'secrets'],
  Service: ['v1', 'services'],
  ServiceAccount: ['v1', 'serviceaccounts'],
  ControllerRevision: ['apps/v1', 'controllerrevisions'],
  DaemonSet: ['apps/v1', 'daemonsets'],
  Deployment: ['apps/v1', 'deployments'],
  ReplicaSet: ['apps/v1', 'replicasets'],
  StatefulSet: ['apps/v1', 'statefulsets'],
  HorizontalPodAutoscaler: ['autoscaling/v2', 'horizontalpodautoscalers'],
  CronJob: ['batch/v1', 'cronjobs'],
  Job: ['batch/v1', 'jobs'],
  Lease: ['coordination.k8s.io/v1', 'leases'],
  PodDisruptionBudget: ['policy/v1', 'poddisruptionbudgets'],
} as const;

export const SYSTEM = 'kube-system';

export type Kind = keyof typeof RESOURCES;

export interface Place {
  readonly namespace?: string;
  readonly name?: string;
}

export function apiVersionOf(kind: Kind): string {
  return RESOURCES[kind][0];
}

/** The path of an object, or with no name of its collection. An object's `metadata` serves as `place`. */
export function pathOf(kind: Kind, { namespace, name }: Place = {}): string {
  const [version, plural] = RESOURCES[kind];
  const scope = namespace ? `/namespaces/${encodeURIComponent(namespace)}` : '';
  return `/${version === 'v1' ? 'api' : 'apis'}/${version}${scope}/${plural}${name ? `/${encodeURIComponent(name)}` : ''}`;
}
