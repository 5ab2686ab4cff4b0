import { launchesFor } from '../../../lib/runtime/eks/karpenter-fit';

const ARCH = 'kubernetes.io/arch';
const TOLERANT = { tolerations: [{ key: 'dedicated', operator: 'Exists' }] };
const nodePool = (more = {}) => ({
  metadata: { name: 'main' },
  spec: {
    template: {
      metadata: { labels: { team: 'web' } },
      spec: {
        taints: [{ key: 'dedicated', value: 'web', effect: 'NoSchedule' }],
        requirements: [
          { key: ARCH, operator: 'In', values: ['arm64'] },
          { key: 'tier', operator: 'In', values: ['1', '5'] },
          { key: 'shard', operator: 'Exists' },
        ],
      },
    },
    ...more,
  },
});
const selecting = (nodeSelector) => ({ ...TOLERANT, nodeSelector });
const requiring = (...terms) => {
  const nodeSelectorTerms = terms.map(([key, operator, ...values]) => ({
    matchExpressions: [{ key, operator, values }],
  }));
  const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } };
  return { ...TOLERANT, affinity: { nodeAffinity } };
};

test.each([
  ['tolerates its taint', TOLERANT, true],
  ['does not tolerate its taint', {}, false],
  ['asks for its label', selecting({ team: 'web' }), true],
  ['asks for another value of its label', selecting({ team: 'data' }), false],
  ['asks for a label that it lacks', selecting({ disk: 'ssd' }), false],
  ['asks for a managed node group', selecting({ 'eks.amazonaws.com/nodegroup': 'old' }), false],
  ['asks for it by name', selecting({ 'karpenter.sh/nodepool': 'main' }), true],
  ['asks for another NodePool', selecting({ 'karpenter.sh/nodepool': 'old' }), false],
  ['asks for another architecture', selecting({ [ARCH]: 'amd64' }), false],
  ['asks for a zone', selecting({ 'topology.kubernetes.io/zone': 'us-east-1a' }), true],
  ['asks for an instance family', selecting({ 'karpenter.k8s.aws/instance-family': 'm7g' }), true],
  ['asks for any value that it leaves open', selecting({ shard: '7' }), true],
  ['has one term that it can meet', requiring([ARCH, 'In', 'amd64'], ['tier', 'Gt', '3']), true],
  ['has no term that it can meet', requiring([ARCH, 'NotIn', 'arm64'], ['tier', 'Gt', '5']), false],
  ['shuns a label that it lacks', requiring(['gpu', 'DoesNotExist']), true],
])('a NodePool and a pod that %s', (_what, spec, launches) => {
  expect(launchesFor(nodePool(), { spec })).toBe(launches);
});

test('a NodePool that is closed launches nothing', () => {
  expect(launchesFor(nodePool({ limits: { cpu: '0' } }), { spec: TOLERANT })).toBe(false);
});
