import { join } from 'node:path';
import { namespace } from '../../lab/cluster';
import { underLoad } from '../../lab/load';
import { applyUnderLoad } from '../../lab/measure';
import { report, write } from '../../lab/process';
import { infra } from './infra';
import { application, kubectlApply, uids, yaml } from './running';

test('what kubectl made is adopted with nothing replaced and no failed request', async () => {
  const space = await namespace('adopt');
  const metadata = (name) => ({ name, namespace: space.name });
  const secretOf = (stringData) => yaml({ apiVersion: 'v1', kind: 'Secret', metadata: metadata('db'), stringData });
  const secret = secretOf({ PASSWORD: 'a', OLD: 'old' });
  const added = yaml({ apiVersion: 'v1', kind: 'ConfigMap', metadata: metadata('added'), data: { a: 'b' } });
  const more = [{ name: 'OLD', valueFrom: { secretKeyRef: { name: 'db', key: 'OLD' } } }];
  await kubectlApply(space, application(space.name, { greeting: 'first', more }) + secret);
  const url = await space.url('web');

  const control = await underLoad(url, () => kubectlApply(space, application(space.name, { more })));
  report(`kubectl rollout (control): ${control.failed} of ${control.ok + control.failed} requests failed`);
  expect(control.failed).toBeGreaterThan(0);

  const before = await uids(space, 'deployments,services,secrets');
  const { root, mirror, synth } = infra({ 'k8s/app.yaml': application(space.name, { more }) + secret + added });
  await synth('k8s', '--adopt');
  const adoption = await applyUnderLoad('adoption', { space, tf: mirror });
  expect(adoption.failed).toBe(0);
  expect(await uids(space, 'deployments,services,secrets')).toEqual(before);
  expect([await space.pods(), await uids(space, 'replicasets')].map(({ length }) => length)).toEqual([2, 1]);
  expect(await mirror.changes()).toEqual([]);

  // Terraform is now the only owner: with the flag gone, a field that leaves the file leaves the cluster.
  write(
    join(root, 'k8s/app.yaml'),
    application(space.name, { greeting: 'next' }) + secretOf({ PASSWORD: 'b' }) + added,
  );
  await synth('k8s');
  const change = await applyUnderLoad('a change after adoption', { space, tf: mirror });
  expect([change.failed, change.last]).toEqual([0, 'next']);
  expect((await space.get('deployment', 'web')).spec.template.spec.containers[0].env).toHaveLength(1);
  expect((await space.get('secret', 'db')).data).toEqual({ PASSWORD: btoa('b') });
  await space.remove();
});
