import { flakyApp } from '../../lab/flaky';
import { fetchBytes } from '../../lab/load';
import { until } from '../../lab/process';

const made = [];
afterAll(() => Promise.all(made.map(({ space }) => space.remove())));

test('config that crashes is undone, the old pods can start again, and a revert is quiet', async () => {
  const app = await flakyApp('crash', { rollout: { gatePatienceSeconds: 2 } });
  made.push(app);
  const { code, output, errors } = await app.release('config that crashes', { GREETING: 'crash' });
  expect(output).toMatch(/web did not roll out: .*crash loop[^]*cannot greet with that/);
  expect(output).toContain('Undone: Deployment web is back at revision 1, without this change: ConfigMap site.');
  expect({ code, errors }).toEqual({ code: 1, errors: [] });
  expect(await app.tf.changes()).toContain('update kubernetes_deployment_v1.web');

  await app.space.kubectl(['delete', 'pods', '--all', '--wait=false']);
  await until('new pods of the old revision', async () => {
    const { items } = await app.space.get('pods');
    return (
      items.filter(({ metadata, status }) => !metadata.deletionTimestamp && status.containerStatuses?.[0].ready)
        .length === 3
    );
  });
  expect(String(await until('an answer', () => fetchBytes(app.url)))).toBe('hello');
  expect((await app.evenkeel('history')).output).toMatch(
    /2 .*failed to roll out +ConfigMap site\n +3 \(now\).*restored by an undo/,
  );

  const pods = await app.pods();
  await app.synth();
  await app.tf.apply();
  expect(await app.pods()).toEqual(pods);
});

test('a canary keeps a release that always fails from every user, and stops one that fails a fifth', async () => {
  const app = await flakyApp('canary', { rollout: { proxy: true, canary: true } });
  made.push(app);
  const pods = await app.pods();

  const fifth = await app.release('fails a fifth', { FAIL_EVERY: 5 });
  expect(fifth.output).toMatch(
    /canary of Deployment web failed: after \d+ s, it fails more requests than the old pods/,
  );
  expect(fifth.failed).toBeGreaterThan(0);
  expect(fifth.failed).toBeLessThanOrEqual(10);
  expect(fifth.trafficSeconds).toBeLessThan(20);

  const always = await app.release('always answers 500', { FAIL_EVERY: 1 }, { healthCheck: { http: { port: 8080 } } });
  expect(always.output).toMatch(/canary of Deployment web failed: no user reached it.*status 500/);
  expect(always).toMatchObject({ code: 1, errors: [] });
  await app.noCanaryLeft();
  expect(await app.pods()).toEqual(pods);
});
