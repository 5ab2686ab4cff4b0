// A workload in mid-rollout, from which the gate's tests start.
import { FakeKube, live, mergePatch, ownedBy } from '../../support/kube';

const labels = { app: 'web' };
export const DONE = {
  replicas: 1,
  updatedReplicas: 1,
  availableReplicas: 1,
  updatedNumberScheduled: 1,
  numberAvailable: 1,
};
const revision = (number) => ({ 'deployment.kubernetes.io/revision': String(number) });

export const goal = (more = {}): any => ({
  kind: 'Deployment',
  name: 'web',
  namespace: 'shop',
  timeoutSeconds: 100,
  ...more,
});

export const workload = (kind, more = {}, name = 'web') =>
  mergePatch(
    live(kind, name, {
      metadata: { generation: 2, annotations: { ...revision(2), 'deprecated.daemonset.template.generation': '2' } },
      spec: {
        replicas: 1,
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers: [{}] } },
      },
      status: { observedGeneration: 2, updateRevision: '2', desiredNumberScheduled: 1 },
    }),
    more,
  );

export const replicaSet = (name, number, more = {}, owner = 'web') =>
  mergePatch(
    live('ReplicaSet', name, { metadata: { labels, annotations: revision(number), ...ownedBy('Deployment', owner) } }),
    more,
  );

/** A pod of the workload `web`. Revision 2 is the newest. */
export const pod = (kind, status, { name = 'web-0', number = 2, spec = {} } = {}) =>
  live('Pod', name, {
    metadata: {
      labels: { ...labels, 'controller-revision-hash': `${number}`, 'pod-template-generation': `${number}` },
      ...(kind === 'Deployment' ? ownedBy('ReplicaSet', `web-${number}`) : ownedBy(kind, 'web')),
    },
    spec: { containers: [{ name: 'main' }], ...spec },
    status,
  });

let events = 0;
export const event = (kind, name, reason, message = '', more = {}) =>
  live('Event', `event-${++events}`, {
    involvedObject: { kind, name, uid: `${kind}/${name}` },
    type: 'Warning',
    reason,
    message,
    ...more,
  });

export const cluster = (kind, more, ...objects) =>
  new FakeKube(workload(kind, more), replicaSet('web-1', 1), replicaSet('web-2', 2), ...objects);
