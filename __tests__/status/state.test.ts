import { formatStatus } from '../../lib/status/format';
import { resourcesIn } from '../../lib/status/state';

test('a stack that was never applied has no resources', () => {
  expect(resourcesIn('\n')).toEqual([]);
});

test('each current instance gets its full address, its provider and plain values', () => {
  const provider = 'provider["registry.opentofu.org/hashicorp/kubernetes"].east';
  const attributes = { manifest: { value: { kind: 'Deployment' }, type: ['object', {}] } };
  const instances = [{ index_key: 'a', status: 'tainted', attributes }, { deposed: '1234' }];
  const resource = { mode: 'managed', type: 'kubernetes_manifest', name: 'web', provider, instances };
  const resources = [
    resource,
    { ...resource, mode: 'data' },
    { ...resource, module: 'module.m', provider: `module.m.${provider}` },
  ];
  const common = { type: 'kubernetes_manifest', tainted: true, values: { manifest: { kind: 'Deployment' } } };
  expect(resourcesIn(JSON.stringify({ resources }))).toEqual([
    { ...common, address: 'kubernetes_manifest.web["a"]', provider: 'kubernetes.east' },
    { ...common, address: 'module.m.kubernetes_manifest.web["a"]', provider: undefined },
  ]);
});

test('a command that mends several findings is printed once', () => {
  const findings = ['a', 'long'].map((subject) => ({
    subject,
    state: 'broken' as const,
    detail: 'missing',
    fix: 'mend',
  }));
  expect(formatStatus([{ name: 'main', findings }])).toBe(
    'main\n  broken   a     missing\n  broken   long  missing\n  Run: mend',
  );
});
