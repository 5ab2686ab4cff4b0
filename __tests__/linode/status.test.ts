import { inspect } from '../../lib/status/areas/linode';
import { serve } from '../lab/linode/api';

const node = (name, status) => ({
  metadata: { name },
  status: { conditions: [{ type: 'Ready', status }], nodeInfo: { kubeletVersion: 'v1.34.3' } },
});
const machine = (name) => ({ name, resource: `linode_instance.demo["${name}"]` });

async function statusWith(minutesSinceSnapshot) {
  const system = '/api/v1/namespaces/kube-system';
  // As in kubectl, no token goes over plain HTTP.
  const server = await serve(
    {
      'GET /api/v1/nodes': () => ({ metadata: {}, items: [node('a', 'True'), node('b', 'Unknown')] }),
      [`GET ${system}/secrets/evenkeel-backups`]: () => ({ data: { settings: btoa('{"intervalMinutes":60}') } }),
      [`GET ${system}/configmaps/evenkeel-nodes`]: () => ({
        data: { backedUpAt: `${Date.now() / 1000 - minutesSinceSnapshot * 60 - 1}` },
      }),
    },
    { open: true },
  );
  const stack: any = {
    resources: [{ address: 'terraform_data.demo_ready' }],
    steps: () => [
      {
        address: 'terraform_data.demo_control_plane',
        goal: { members: [machine('a')], workers: ['b', 'c'].map(machine) },
      },
    ],
    evaluate: async () => ({ host: server.env.LINODE_URL }),
    command: (...args) => args.join(' '),
  };
  return inspect(stack).finally(server.stop);
}

test('a node that is down or missing is broken, with the command that replaces it', async () => {
  expect(await statusWith(61)).toEqual([
    { subject: 'Node a', state: 'ok', detail: 'Ready, v1.34.3' },
    { subject: 'Node b', state: 'broken', detail: 'not Ready', fix: 'apply -replace=linode_instance.demo["b"]' },
    {
      subject: 'Node c',
      state: 'broken',
      detail: 'not in the cluster',
      fix: 'apply -replace=linode_instance.demo["c"]',
    },
    { subject: 'etcd snapshots', state: 'ok', detail: 'the last was 61 minutes ago' },
  ]);
});

test('snapshots that have stopped are broken', async () => {
  expect((await statusWith(121)).at(-1)).toMatchObject({
    state: 'broken',
    detail: expect.stringContaining('121 minutes ago'),
  });
});
