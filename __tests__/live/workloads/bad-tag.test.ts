import { Workload } from 'cdktf-evenkeel';
import { changeUnderLoad } from '../../lab/measure';
import { report } from '../../lab/process';
import { handWritten, served, setUp } from './scenarios';

test('a bad tag fails with its cause and loses no request, fails again, and a fix goes through', async () => {
  const lab = await setUp('bad-tag');
  const deploy = (image) => lab.ours((stack) => new Workload(stack, 'web', served({ image })));
  await deploy('lab.test/web:1');
  await lab.tf.apply();

  const load = await changeUnderLoad('bad tag, twice, then a fix', lab, async (tf) => {
    await deploy('lab.test/web:typo');
    const attempts = [await tf.tryApply(), await tf.tryApply()];
    await deploy('lab.test/web:2');
    await tf.apply();
    return attempts;
  });

  report(`bad tag: failed after ${load.result.map(({ seconds }) => seconds.toFixed(1)).join(' s and ')} s`);
  for (const { code, output } of load.result) {
    expect(code).toBe(1);
    expect(output).toMatch(/did not roll out: .*cannot pull image lab.test\/web:typo/);
    expect(output).toMatch(/Undone: Deployment web is back at revision \d, without this change: image /);
    expect(output).toContain('EVENKEEL_SKIP_GATES=web');
  }
  expect(load.errors).toEqual([]);
  expect(await lab.tf.changes()).toEqual([]);
});

test('control: with a bad tag the provider gives no reason, and then reports success', async () => {
  const lab = await setUp('bad-tag');
  await lab.usual(handWritten());
  await lab.tf.apply();
  await lab.usual(handWritten({ image: 'lab.test/web:typo', timeout: '5s' }));

  const first = await lab.tf.tryApply();
  expect(first.code).toBe(1);
  expect(first.output.slice(first.output.indexOf('Error:'))).not.toMatch(/pull/i);
  expect((await lab.tf.tryApply()).code).toBe(0);
});
