// Holds our table of fields that cannot change against the API server's own validation.
import { fixedIn, valueAt } from '../../../lib/kubernetes/immutable';
import { KubeObject } from '../../../lib/kubernetes/kube-object';
import { kubectl } from '../../lab/control-plane';
import { mergePatch } from '../../support/kube';
import { definition, deployment, object, service, setUp } from './objects';

const RBAC = 'rbac.authorization.k8s.io';
const STORAGE = 'storage.k8s.io/v1';
const role = (name) => ({ roleRef: { apiGroup: RBAC, kind: 'ClusterRole', name } });
const pods = (kind, more = {}) =>
  mergePatch(deployment({ name: kind.toLowerCase() }), { kind, spec: { replicas: null, ...more } });
const relabelled = {
  spec: { selector: { matchLabels: { app: 'other' } }, template: { metadata: { labels: { app: 'other' } } } },
};
const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
const volume = {
  accessModes: ['ReadWriteOnce'],
  capacity: { storage: '1Gi' },
  hostPath: { path: '/a' },
  storageClassName: 'none',
};
const spec = (fields) => ({ spec: fields });
const run = (image) => ({ template: { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image }] } } });

/** An object, and edits of it. Some are allowed, so that the table can be wrong in both directions. */
const CASES = [
  [
    object('v1', 'ConfigMap', 'frozen', { immutable: true, data: { A: 'a' } }),
    { data: { A: 'b' } },
    { immutable: false },
    { metadata: { labels: { a: 'b' } } },
  ],
  [object('v1', 'ConfigMap', 'plain', { data: { A: 'a' } }), { data: { A: 'b' } }],
  [object('v1', 'Secret', 'plain', { type: 'Opaque' }), { type: 'lab.test/own' }, { data: { A: 'Yg==' } }],
  [
    service({ type: 'LoadBalancer', loadBalancerClass: 'lab.test/a' }),
    spec({ clusterIP: '10.96.9.9' }),
    spec({ loadBalancerClass: 'lab.test/b' }),
    spec({ selector: { app: 'b' } }),
  ],
  [
    object('v1', 'PersistentVolumeClaim', 'data', spec({ ...claim, storageClassName: 'a' })),
    spec({ accessModes: ['ReadWriteMany'] }),
    spec({ storageClassName: 'b' }),
    spec({ volumeMode: 'Block' }),
  ],
  [
    object('v1', 'PersistentVolume', 'fixed', spec(volume)),
    spec({ hostPath: { path: '/b' } }),
    spec({ volumeMode: 'Block' }),
    spec({ capacity: { storage: '2Gi' } }),
  ],
  [
    object('v1', 'ResourceQuota', 'quota', spec({ hard: { pods: '99' } })),
    spec({ scopes: ['BestEffort'] }),
    spec({ hard: { pods: '98' } }),
  ],
  ...['Deployment', 'DaemonSet', 'ReplicaSet'].map((kind) => [pods(kind), relabelled, spec({ minReadySeconds: 3 })]),
  [
    pods('StatefulSet', { serviceName: 'a' }),
    relabelled,
    spec({ serviceName: 'b' }),
    spec({ podManagementPolicy: 'Parallel' }),
    spec({ volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claim }] }),
    spec({ revisionHistoryLimit: 3 }),
  ],
  [
    object('batch/v1', 'Job', 'once', spec(run('a'))),
    spec(run('b')),
    spec({ completions: 2 }),
    spec({ completionMode: 'Indexed' }),
    spec({ backoffLimit: 2 }),
  ],
  [object(`${RBAC}/v1`, 'RoleBinding', 'fixed', role('view')), role('edit')],
  [object(`${RBAC}/v1`, 'ClusterRoleBinding', 'fixed', role('view')), role('edit')],
  [
    object(STORAGE, 'StorageClass', 'fixed', { provisioner: 'lab.test/a' }),
    { provisioner: 'lab.test/b' },
    { parameters: { a: 'b' } },
    { reclaimPolicy: 'Retain' },
    { volumeBindingMode: 'WaitForFirstConsumer' },
    { allowVolumeExpansion: true },
  ],
  [
    object(STORAGE, 'CSIDriver', 'fixed', spec({})),
    spec({ attachRequired: false }),
    spec({ volumeLifecycleModes: ['Ephemeral'] }),
    spec({ podInfoOnMount: true }),
  ],
  [
    object(STORAGE, 'VolumeAttributesClass', 'fixed', { driverName: 'a', parameters: { a: 'a' } }),
    { driverName: 'b' },
    { parameters: { a: 'b' } },
  ],
  [
    object('scheduling.k8s.io/v1', 'PriorityClass', 'fixed', { value: 1 }),
    { value: 2 },
    { preemptionPolicy: 'Never' },
    { description: 'b' },
  ],
  [object('node.k8s.io/v1', 'RuntimeClass', 'fixed', { handler: 'a' }), { handler: 'b' }],
  [
    object('networking.k8s.io/v1', 'IngressClass', 'fixed', spec({ controller: 'lab.test/a' })),
    spec({ controller: 'lab.test/b' }),
  ],
  [
    object('discovery.k8s.io/v1', 'EndpointSlice', 'fixed', { addressType: 'IPv4', endpoints: [] }),
    { addressType: 'IPv6' },
  ],
  [definition('Anvil'), spec({ scope: 'Cluster' }), spec({ names: { kind: 'Hammer' } })],
];

function isListed(before, after) {
  const [was, is] = [before, after].map((manifest) => KubeObject.of('kubernetes_manifest', 'one', { manifest }));
  const differs = (path) => JSON.stringify(valueAt(was.fields, path)) !== JSON.stringify(valueAt(is.fields, path));
  return fixedIn(was)?.fields.some(differs) ?? false;
}

test('the API server refuses exactly the edits that the table lists', async () => {
  await setUp('fixed');
  const apply = (objects, ...flags) =>
    kubectl(['apply', '-n', 'fixed', '--server-side', '--validate=false', '-f', '-', ...flags], {
      input: JSON.stringify({ apiVersion: 'v1', kind: 'List', items: objects }),
    });
  await apply(CASES.map(([first]) => first));
  await kubectl(['wait', '--for=condition=Established', 'customresourcedefinition/anvils.lab.test']);

  const disagreements = [];
  for (const [before, ...edits] of CASES) {
    for (const edit of edits) {
      const after = mergePatch(before, edit);
      const refusal = await apply([after], '--dry-run=server').then(
        () => '',
        ({ message }) => message,
      );
      if (Boolean(refusal) !== isListed(before, after))
        disagreements.push(`${before.kind} ${JSON.stringify(edit)}: ${refusal || 'accepted'}`);
    }
  }
  expect(disagreements).toEqual([]);
});
