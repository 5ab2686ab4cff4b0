import { COUNTERS, flakyApp } from '../../lab/flaky';
import { killApply } from '../../lab/kill';
import { fetchBytes, underLoad } from '../../lab/load';
import { report, until } from '../../lab/process';

test.concurrent('a bad release never goes out, in whichever phase Terraform is killed', async () => {
  const canary = { metrics: { port: 8080, ...COUNTERS } };
  const app = await flakyApp('killed', {
    rollout: { canary },
    healthCheck: { http: { port: 8080, path: '/metrics' } },
  });
  const pods = await app.pods();
  await app.synth({ FAIL_EVERY: 10 });
  // With no load, nothing ends the canary before the kill.
  for (const phase of [/Copied ConfigMap/, /tries this change/, /passed 1 of 3/, /takes traffic/]) {
    const apply = app.tf.startApply();
    await until(`${phase} in\n${apply.seen.output}`, () => phase.test(apply.seen.output));
    await killApply(apply);
    expect(await app.pods()).toEqual(pods);
  }
  const began = Date.now();
  await app.noCanaryLeft(40);
  report(`a canary outlives a killed apply by ${(Date.now() - began) / 1000} s`);

  const { result } = await underLoad(app.url, () => app.tf.tryApply());
  expect(result).toMatchObject({
    code: 1,
    output: expect.stringContaining('it fails more requests than the old pods'),
  });
  expect(await app.pods()).toEqual(pods);
  await app.synth();
  expect(await app.tf.apply()).toContain('needs no canary: its pods stay as they are');
  expect(await app.pods()).toEqual(pods);
});

test.concurrent('with no canary, a health check catches a release that fails a fifth, and it is undone', async () => {
  const app = await flakyApp('check', { healthCheck: { http: { port: 8080 } } });
  const { code, output, failed } = await app.release('fails a fifth, with no canary', { FAIL_EVERY: 5 });
  expect(output).toMatch(
    /Health check \w+ failed \d+ of \d+ \w+, and may fail 5[^]*Undone: Deployment web is back at revision 1/,
  );
  expect(code).toBe(1);
  expect(failed).toBeGreaterThan(10);
  expect((await app.evenkeel('history', 'web')).output).toContain('failed its health check');
  expect((await app.evenkeel('status')).output).toMatch(
    /This change was undone[^]*Its last rollout failed: Health check/,
  );
});

test.concurrent('control: config that is edited in place takes old pods down, and a revert mends them', async () => {
  const app = await flakyApp('in-place', { rollout: { versionConfig: false, gatePatienceSeconds: 2 } });
  const { output } = await app.release('config that crashes, in place', { GREETING: 'crash' });
  expect(output).toContain('Not undone: the edit to ConfigMap site.');

  await app.space.kubectl(['delete', 'pods', '--all']);
  const restarts = async () =>
    (await app.space.get('pods')).items.map(({ status }) => status.containerStatuses?.[0].restartCount);
  await until('the pods to back off', async () => (await restarts()).every((count) => count >= 2));
  await expect(fetchBytes(app.url)).rejects.toThrow();

  await app.synth({}, { rollout: { versionConfig: false } });
  expect(await app.tf.apply()).toContain('which is waiting to start again after a crash');
  expect(String(await until('an answer', () => fetchBytes(app.url), 10))).toBe('hello');

  for (const versionConfig of [true, false])
    expect(await app.release(`versionConfig to ${versionConfig}`, {}, { rollout: { versionConfig } })).toMatchObject({
      code: 0,
      errors: [],
    });
});
