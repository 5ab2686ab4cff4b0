import { rolloutPending } from '../../lib/kubernetes/rollout-status';

const live = (status, spec = {}) => ({
  metadata: { generation: 2 },
  spec: { replicas: 2, ...spec },
  status: { observedGeneration: 2, ...status },
});
const done = { replicas: 2, updatedReplicas: 2, availableReplicas: 2 };

test.each([
  ['Deployment', live(done), undefined],
  ['Deployment', live({ ...done, observedGeneration: 1 }), 'its controller has not seen the change'],
  ['Deployment', live({ ...done, replicas: 3 }), '1 old pod still serves'],
  ['Deployment', live({ ...done, availableReplicas: 1 }), '1 of 2 pods are available'],
  ['Deployment', live({}, { replicas: 0 }), undefined],
  ['StatefulSet', live({ ...done, updatedReplicas: 1 }), '1 of 2 pods are new'],
  [
    'StatefulSet',
    live({ ...done, updatedReplicas: 1 }, { updateStrategy: { rollingUpdate: { partition: 1 } } }),
    undefined,
  ],
  ['StatefulSet', live({ ...done, updatedReplicas: 0 }, { updateStrategy: { type: 'OnDelete' } }), undefined],
  [
    'DaemonSet',
    live({ desiredNumberScheduled: 3, updatedNumberScheduled: 2, numberAvailable: 3 }),
    '2 of 3 pods are new',
  ],
])('%s %j waits for: %s', (kind, workload, pending) => {
  expect(rolloutPending(kind, workload)).toBe(pending);
});
