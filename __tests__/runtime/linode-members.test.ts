import { replaceMembers } from '../../lib/runtime/linode/control-plane/members';
import { FakeKube, live, mergePatch, outcomeOf, READY, useFakeClock } from '../support/kube';

useFakeClock();

const STAYING = ['cp-1', 'cp-2', 'cp-3'];
const node = (name) => ({
  kind: 'Node',
  metadata: { name, uid: name, labels: { 'node-role.kubernetes.io/control-plane': '' } },
  status: READY,
});
const staticPods = (nodeName) =>
  ['etcd', 'kube-apiserver', 'kube-controller-manager', 'kube-scheduler'].map((component) =>
    live('Pod', `${component}-${nodeName}`, {
      metadata: { namespace: 'kube-system', labels: { tier: 'control-plane', component } },
      spec: { nodeName, containers: [{}] },
      status: READY,
    }),
  );

/** Three well members, and the node `old`, whose member of etcd does not answer. It plays etcdctl's pods too. */
class ControlPlane extends FakeKube {
  members = [...STAYING, 'old'];
  /** How many of etcdctl's next pods never start. */
  stuck = 0;

  constructor(answering) {
    super(
      ...[...STAYING, 'old'].map(node),
      ...STAYING.flatMap(staticPods),
      live('ServiceAccount', 'default', { metadata: { namespace: 'kube-system' } }),
      live('Pod', 'web', { spec: { nodeName: 'old', containers: [{}] }, status: READY }),
    );
    for (const name of answering) this.objects.set(`/api/v1/nodes/${name}/proxy/healthz`, 'ok');
  }

  async send(method, url, body?) {
    const command = method === 'POST' && body.spec?.containers?.[0].command?.join(' ');
    if (command && this.stuck-- <= 0) {
      this.objects.set(`${url}/${body.metadata.name}/log`, this.etcdctl(command));
      return super.send(
        method,
        url,
        mergePatch(body, { status: { containerStatuses: [{ state: { terminated: {} } }] } }),
      );
    }
    const response = await super.send(method, url, body);
    if (url.endsWith('/eviction') && !body.deleteOptions.dryRun) this.objects.delete(url.replace('/eviction', ''));
    return response;
  }

  private etcdctl(command) {
    const url = (at, port) => `https://10.0.0.${at}:${port}`;
    if (command.endsWith('member list'))
      return this.members
        .map((name, at) => `${at}, started, ${name}, ${url(at, 2380)}, ${url(at, 2379)}, false`)
        .join('\n');
    if (command.includes('endpoint health')) return STAYING.map((_, at) => `${url(at, 2379)} is healthy`).join('\n');
    this.members.splice(Number(command.split(' ').at(-1)), 1);
    return 'removed from cluster';
  }
}

/** What was done to the old node and its pod, in order. */
async function retireOld(answering) {
  const kube = new ControlPlane(answering);
  const goal: any = { members: STAYING.map((name) => ({ name })), cutover: { allow: { noController: ['shop/web'] } } };
  expect((await outcomeOf(replaceMembers(kube, goal, {}))).error).toBeUndefined();
  expect(kube.members).toEqual(STAYING);
  return kube.writes.flatMap(({ method, path, body }) => {
    if (body.spec?.unschedulable) return 'cordon';
    if (path.endsWith('/web/eviction') && !body.deleteOptions.dryRun) return 'evict';
    if (body.data?.retire) return 'stop';
    return method === 'DELETE' && path.endsWith('/nodes/old') ? 'remove' : [];
  });
}

test('a node whose etcd is unwell is drained before it stops, if its kubelet answers', async () => {
  expect(await retireOld([...STAYING, 'old'])).toEqual(['cordon', 'evict', 'stop', 'remove']);
});

test('a node whose etcd and kubelet are both silent is removed with no drain', async () => {
  expect(await retireOld(STAYING)).toEqual(['stop', 'remove']);
});

test.each([
  ['true', 60],
  ['ended', 0],
])('the etcd member of a node whose API server has stopped as %s is kept for %i s', async (state, seconds) => {
  const kube = new ControlPlane(STAYING);
  kube.put(mergePatch(node('old'), { metadata: { annotations: { 'evenkeel/stopped': state } } }));
  const goal: any = { members: STAYING.map((name) => ({ name })), cutover: {} };
  const began = Date.now();
  expect((await outcomeOf(replaceMembers(kube, goal, {}))).error).toBeUndefined();
  const removal = kube.writes.find(({ body }) =>
    body.spec?.containers?.[0].command?.join(' ').includes('member remove'),
  );
  expect(Math.floor((removal.at - began) / 30_000) * 30).toBe(seconds);
});

test.each([
  [1, undefined],
  [Infinity, expect.stringContaining('did not run etcdctl in 60 s')],
])('with %d pods of etcdctl that never start, one more is tried', async (stuck, error) => {
  const kube = Object.assign(new ControlPlane(STAYING), { stuck });
  const goal: any = { members: STAYING.map((name) => ({ name })), cutover: {} };
  expect((await outcomeOf(replaceMembers(kube, goal, {}))).error).toEqual(error);
});
