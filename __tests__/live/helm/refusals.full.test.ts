import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { KUBECONFIG } from '../../lab/control-plane';
import { underLoad } from '../../lab/load';
import { report } from '../../lab/process';
import { flat, pair, site } from './pair';

test('a bad image is named, rolled back and stays failed; with atomic off the gate fails early', async () => {
  const app = await site('bad');
  await app.deploy(pair());
  const load = await underLoad(await app.space.url('server'), async () => {
    await app.synth(pair({ image: 'lab.test/web:none' }, { timeoutSeconds: 25 }));
    for (const { code, output } of [await app.tryApply(), await app.tryApply()]) {
      expect(code).toBe(1);
      expect(flat(output)).toMatch(/Release pair did not roll out\. Deployment server: .*lab\.test\/web:none/);
      expect((await app.space.get('deployment', 'server')).spec.template.spec.containers[0].image).toBe(
        'lab.test/web:1',
      );
    }

    await app.synth(pair({ image: 'lab.test/web:none' }, { atomic: false, rollout: { gatePatienceSeconds: 2 } }));
    const { code, output } = await app.tryApply();
    expect(code).toBe(1);
    expect(flat(output)).toMatch(/Deployment server did not roll out: .*lab\.test\/web:none.*helm rollback pair/);
    await app.deploy(pair({ image: 'lab.test/web:2' }));
  });
  report(`chart, a bad image three times and its fix: ${load.failed} of ${load.ok + load.failed} failed`);
  expect(load.failed).toBe(0);
});

test.each(['a kubeconfig', 'credentials in the provider'])(
  'a changed selector is refused, and the way through loses nothing: %s',
  async (how) => {
    const app = await site('selector');
    const { clusters, users } = parse(readFileSync(KUBECONFIG, 'utf8'));
    const pem = (base64) => Buffer.from(base64, 'base64').toString();
    const inline = {
      host: clusters[0].cluster.server,
      clusterCaCertificate: pem(clusters[0].cluster['certificate-authority-data']),
      clientCertificate: pem(users[0].user['client-certificate-data']),
      clientKey: pem(users[0].user['client-key-data']),
    };
    const cluster = how === 'a kubeconfig' ? {} : { kubernetes: inline };
    await app.deploy({ ...cluster, ...pair({ selector: { version: '1' } }) });

    const next = { selector: { version: '2', tier: 'back' }, workingDir: '/data/two' };
    const load = await underLoad(await app.space.url('server'), async () => {
      await app.synth({ ...cluster, ...pair(next) });
      const { code, output } = await app.tryApply();
      expect(code).toBe(1);
      expect(flat(output)).toContain(
        'selector of Deployment server, which Kubernetes does not allow. running: app=server,version=1 chart: app=server,tier=back,version=2',
      );
      const advice = flat(output).matchAll(/(\w+\/server): (\{.*?\})/g);
      const keepSelectors = Object.fromEntries(Array.from(advice, ([, name, labels]) => [name, JSON.parse(labels)]));
      await app.deploy({ ...cluster, ...pair(next, { keepSelectors }) });
    });
    report(`chart, a new selector with ${how}: ${load.failed} of ${load.ok + load.failed} failed`);
    expect(load).toMatchObject({ failed: 0, last: '/data/two hello.txt' });
  },
);
