import { Workload } from 'cdktf-evenkeel';
import { applyUnderLoad } from '../../lab/measure';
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

test('an image with no sleep is noticed, and loses no request with a borrowed one', async () => {
  const lab = await setUp('sleepless');
  const set = (tag, rollout = {}) =>
    lab.ours((stack) => new Workload(stack, 'web', served({ image: `lab.test/sleepless:${tag}`, rollout })));
  const deploy = async (tag, rollout = {}) => (await set(tag, rollout), lab.tf.tryApply());
  expect((await deploy(1)).code).toBe(0);

  // The kubelet's report can come after the gate has ended, and then the next gate tells of it.
  const outputs = [await deploy(2), await deploy(2, { sleepImage: 'lab.test/web:1' })].map(({ output }) => output);
  expect(outputs.join('\n')).toMatch(/the preStop hook failed in web-/);

  await set(1, { sleepImage: 'lab.test/web:1' });
  expect((await applyUnderLoad('image with no sleep', lab)).errors).toEqual([]);
  expect(await lab.tf.changes()).toEqual([]);
});
