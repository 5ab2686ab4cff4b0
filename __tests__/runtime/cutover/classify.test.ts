import { classify, staysBehind } from '../../../lib/runtime/cutover/classify';
import { removedApisIn } from '../../../lib/runtime/cutover/removed-apis';
import { matches } from '../../../lib/runtime/cutover/selectors';
import { strandedVolumes } from '../../../lib/runtime/eks/pool-checks';
import { driftingKarpenterPools } from '../../../lib/runtime/eks/karpenter-checks';
import { skewedNodes } from '../../../lib/runtime/eks/upgrade-checks';

function pod({ kind = 'ReplicaSet', ready = true, spec = {}, annotations = {} }: any = {}): any {
  const name = kind === 'ReplicaSet' ? 'web-abc' : 'web';
  return {
    metadata: {
      namespace: 'shop',
      name: 'web-1',
      annotations,
      labels: { app: 'web', 'pod-template-hash': 'abc' },
      ownerReferences: [{ kind, name, controller: true }],
    },
    spec: { containers: [{}], ...spec },
    status: { phase: 'Running', conditions: [{ type: 'Ready', status: ready ? 'True' : 'False' }] },
  };
}
const budget = (currentHealthy, desiredHealthy, spec = {}) => ({
  metadata: { name: 'pdb' },
  spec,
  status: { currentHealthy, desiredHealthy, disruptionsAllowed: Math.max(0, currentHealthy - desiredHealthy) },
});
const on = (key, value) => ({ nodeSelectorTerms: [{ matchExpressions: [{ key, operator: 'In', values: [value] }] }] });

function verdict({ replicas = 1, allow = {}, ...facts }: any) {
  const census = { object: {}, replicas, pods: [], available: [] };
  return classify(
    { pod: pod(), census, serving: replicas, volumes: [], budgets: [], services: [], quota: 'none', ...facts },
    allow,
  );
}

const stateful = pod({ kind: 'StatefulSet' });
const scratch = { volumes: [{ name: 'tmp', emptyDir: {} }] };
const apart = [{ topologyKey: 'topology.kubernetes.io/zone', labelSelector: { matchLabels: { app: 'web' } } }];

test.each([
  ['a single replica', {}, 'surge'],
  ['a single replica under minAvailable: 1', { budgets: [budget(1, 1)] }, 'surge'],
  ['a budget that a replacement cannot satisfy', { budgets: [budget(1, 2)] }, 'surge blockedBudget'],
  ['two budgets', { budgets: [budget(3, 1), budget(3, 1)] }, 'surge blockedBudget'],
  ['a crash-looping pod under a budget', { pod: pod({ ready: false }), budgets: [budget(0, 0)] }, 'stop blockedBudget'],
  [
    'the same, always allowed',
    { pod: pod({ ready: false }), budgets: [budget(0, 1, { unhealthyPodEvictionPolicy: 'AlwaysAllow' })] },
    'stop',
  ],
  [
    'a Job under a budget, which is waited for',
    { pod: pod({ kind: 'Job', spec: { restartPolicy: 'Never' } }), budgets: [budget(1, 1)] },
    'stop',
  ],
  ['a lone pod with an exclusive claim', { volumes: [{ claim: 'shop/data', exclusive: true }] }, 'evict downtime'],
  ['a lone pod under a full quota', { quota: 'full' }, 'evict downtime'],
  [
    'one pod in each zone',
    {
      replicas: 3,
      pod: pod({ spec: { affinity: { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: apart } } } }),
    },
    'evict',
  ],
  ['a healthy StatefulSet', { pod: stateful, replicas: 3 }, 'evict'],
  ['a StatefulSet that is one short', { pod: stateful, replicas: 3, serving: 2 }, 'evict downtime'],
  [
    'a StatefulSet with no disruption allowed',
    { pod: stateful, replicas: 3, budgets: [budget(3, 3)] },
    'evict blockedBudget',
  ],
  [
    'a local volume',
    { pod: stateful, replicas: 3, volumes: [{ affinity: on('kubernetes.io/hostname', 'n1') }] },
    'stop localData',
  ],
  [
    'the emptyDir of sleepImage',
    { pod: pod({ spec: { volumes: [{ name: 'evenkeel-sleep', emptyDir: {} }] } }) },
    'surge',
  ],
  ['an emptyDir', { pod: pod({ spec: scratch }) }, 'surge localData'],
  [
    'one that is safe to evict',
    {
      pod: pod({
        spec: scratch,
        annotations: { 'cluster-autoscaler.kubernetes.io/safe-to-evict-local-volumes': 'a, tmp' },
      }),
    },
    'surge',
  ],
  ['an override for its namespace', { pod: stateful, allow: { downtime: ['shop/*'] } }, 'evict'],
  [
    'an override for another risk or workload',
    { pod: stateful, allow: { localData: ['shop/web'], downtime: ['shop/api'] } },
    'evict downtime',
  ],
])('%s', (_, facts, expected) => {
  const { move, blockers } = verdict(facts);
  expect([move.way, ...blockers.map(({ override }) => override[0])].join(' ')).toBe(expected);
});

test('a refusal names the pod and its budget', () => {
  const [{ subject, problem }] = verdict({ pod: pod({ ready: false }), budgets: [budget(0, 1)] }).blockers;
  expect(`${subject} ${problem}`).toBe(
    'Deployment shop/web cannot give up pod web-1, which is not Ready: the budget pdb wants 1 healthy and has 0.',
  );
});

test('daemons, static pods and finished pods stay behind', () => {
  const pods = [
    pod({ kind: 'DaemonSet' }),
    pod({ annotations: { 'kubernetes.io/config.mirror': '' } }),
    { status: { phase: 'Failed' } },
    pod(),
  ];
  expect(pods.map(staysBehind)).toEqual([true, true, true, false]);
});

test('an empty selector picks every pod, and a missing one none', () => {
  const notIn = { matchExpressions: [{ key: 'tier', operator: 'NotIn', values: ['db'] }] };
  expect([matches({}, {}), matches(undefined, {}), matches(notIn, {}), matches(notIn, { tier: 'db' })]).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('an API counts once it is removed in the version to come', () => {
  const line = (resource, removed) =>
    `apiserver_requested_deprecated_apis{group="x.io",removed_release="${removed}",resource="${resource}",subresource="",version="v1beta1"} 1`;
  const metrics = [line('gone', '1.34'), line('later', '1.35'), line('never', '')].join('\n');
  expect(removedApisIn(metrics, '1.34').map(({ api }) => api)).toEqual(['x.io/v1beta1/gone']);
});

test('a volume in a zone where the pool has no subnet is found before anything changes', () => {
  const { move } = verdict({
    pod: stateful,
    volumes: [{ claim: 'shop/data', affinity: on('topology.ebs.csi.aws.com/zone', 'c') }],
  });
  const check = (AvailabilityZones) =>
    strandedVolumes({ subnetIds: ['1', '2'] } as any, { VPCZoneIdentifier: '2,1', AvailabilityZones } as any, [move]);
  expect([check(['a', 'b']).length, check(['a', 'c']).length]).toEqual([1, 0]);
});

test('the control plane is not lowered under newer nodes', () => {
  const nodes: any = [{ status: { nodeInfo: { kubeletVersion: 'v1.34.1-eks-113cf36' } } }];
  expect([skewedNodes(nodes, '1.33').length, skewedNodes(nodes, '1.34').length]).toEqual([1, 0]);
});

test.each([
  [[{ alias: 'al2023@v20260101' }], [], 1],
  [[{ id: 'ami-1' }], [], 0],
  [[{ alias: 'al2023@latest' }], [{ nodes: '0' }], 0],
  [[{ alias: 'al2023@latest' }], [{ nodes: '0', reasons: ['Empty'] }], 1],
])('Karpenter with images %j and budgets %j', async (amiSelectorTerms, budgets, count) => {
  const spec = { amiSelectorTerms, disruption: { budgets }, template: { spec: { nodeClassRef: { name: 'default' } } } };
  const nodes = [{ metadata: { labels: { 'karpenter.sh/nodepool': 'spot' } } }];
  expect(await driftingKarpenterPools({ get: async () => ({ spec }) } as any, nodes)).toHaveLength(count);
});
