// Objects in the shapes of two add-ons, whose images the lab lacks.
export const KURED_LOCK = 'weave.works/kured-node-lock';

const workload = (kind, name, labels, pod) => ({
  apiVersion: 'apps/v1',
  kind,
  metadata: { name, namespace: 'kube-system' },
  spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } },
});

/** It runs nowhere, and only carries the lock. */
export const kured = (args = []) =>
  workload(
    'DaemonSet',
    'kured',
    { app: 'kured' },
    {
      nodeSelector: { nowhere: 'true' },
      containers: [{ name: 'kured', image: 'lab.test/web:1', args }],
    },
  );

/** As Calico's does, it holds a host port, tolerates every taint and takes a while to stop. */
export const typha = () =>
  workload(
    'Deployment',
    'calico-typha',
    { 'k8s-app': 'calico-typha' },
    {
      hostNetwork: true,
      nodeSelector: { 'node-role.kubernetes.io/control-plane': '' },
      tolerations: [{ operator: 'Exists' }],
      containers: [
        {
          name: 'typha',
          image: 'lab.test/web:1',
          command: ['sh', '-c', 'trap "sleep 2; exit" TERM; httpd -f -p 5473 & wait'],
          ports: [{ containerPort: 5473 }],
        },
      ],
    },
  );
