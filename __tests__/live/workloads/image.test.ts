import { Workload } from 'cdktf-evenkeel';
import { report } from '../../lab/process';
import { applyUnderLoad, changeUnderLoad } from './measure';
import { handWritten, served, setUp } from './scenarios';

describe.each([1, 2])('an image change with %i replicas', (replicas) => {
  test('loses no request, where the same classes in a plain stack do', async () => {
    const failed = {};
    for (const way of ['usual', 'ours']) {
      const lab = await setUp('image');
      await lab[way](handWritten({ replicas }));
      await lab.tf.apply();
      await lab[way](handWritten({ replicas, image: 'lab.test/web:2' }));
      failed[way] = await applyUnderLoad(`image change, ${replicas} replicas, ${way}`, lab);
      const { items } = await lab.space.get('pods');
      expect(items.map(({ spec }) => spec.containers[0].image)).toEqual(Array(replicas).fill('lab.test/web:2'));
    }
    expect(failed['usual'].failed).toBeGreaterThan(0);
    expect(failed['ours'].errors).toEqual([]);
  });
});

test('a bad tag fails with its cause and loses no request, fails again, and a fix goes through', async () => {
  const lab = await setUp('bad-tag');
  const deploy = (image) => lab.ours((stack) => new Workload(stack, 'web', served({ image })));
  await deploy('lab.test/web:1');
  await lab.tf.apply();

  const load = await changeUnderLoad('bad tag, twice, then a fix', lab, async () => {
    await deploy('lab.test/web:typo');
    const attempts = [await lab.tf.tryApply(), await lab.tf.tryApply()];
    await deploy('lab.test/web:2');
    await lab.tf.apply();
    return attempts;
  });

  report(`bad tag: failed after ${load.result.map(({ seconds }) => seconds.toFixed(1)).join(' s and ')} s`);
  for (const { code, output } of load.result) {
    expect(code).toBe(1);
    expect(output).toMatch(/did not roll out: .*cannot pull image lab.test\/web:typo/);
    expect(output).toContain('kubectl rollout undo deployment/web');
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

test('an image with no sleep is noticed, and loses no request with a borrowed one', async () => {
  const lab = await setUp('sleepless');
  const deploy = async (tag, rollout = {}) => {
    await lab.ours((stack) => new Workload(stack, 'web', served({ image: `lab.test/sleepless:${tag}`, rollout })));
    return lab.tf.tryApply();
  };
  expect((await deploy(1)).code).toBe(0);

  // The kubelet's report can come after the gate has ended, and then the next gate tells of it.
  const outputs = [await deploy(2), await deploy(2, { sleepImage: 'lab.test/web:1' })].map(({ output }) => output);
  expect(outputs.join('\n')).toMatch(/the preStop hook failed in web-/);

  const load = await changeUnderLoad('image with no sleep', lab, () => deploy(1, { sleepImage: 'lab.test/web:1' }));
  expect(load.result.code).toBe(0);
  expect(load.errors).toEqual([]);
  expect(await lab.tf.changes()).toEqual([]);
});
