import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ref, TerraformVariable } from 'cdktf';
import { RolloutStack } from 'cdktf-evenkeel';
import { fingerprintOf } from '../../../lib/cdk/fingerprint';
import { PlainResource } from '../../../lib/cdk/plain-resource';
import { HealthCheck } from '../../../lib/constructs/health/health-check';
import { project } from '../../lab/terraform';

test.each(['terraform', 'tofu'])('with %s, a check runs again exactly when what it guards changes', async (program) => {
  const tool = project('fingerprint', { program });
  const log = join(tool.root, 'runs');
  const runsAfter = async ({ size = 'small', count = 2, other = 'a', value = 'x', timeoutSeconds = 5 }) => {
    await tool.synth((app) => {
      const stack = new RolloutStack(app, 'main');
      const data = (name, input, meta = {}) =>
        new PlainResource(stack, name, { type: 'terraform_data', name, attributes: { input }, ...meta });
      new TerraformVariable(stack, 'value', { sensitive: true });
      const server = data('server', [size, ref('var.value'), '${count.index}'], { count });
      const zones = data('zones', '${each.key}');
      zones.addOverride('for_each', '${toset(["a", "b"])}');
      data('other', other);
      data('follower', fingerprintOf(server));
      const command = ['sh', '-c', 'printf . >>"$0"', log];
      new HealthCheck(stack, 'ready', { guards: [server, zones], command, successes: 1, timeoutSeconds });
    });
    const changes = await tool.changes([`-var=value=${value}`]);
    await tool.apply(['plan.bin']);
    return [readFileSync(log, 'utf8').length, changes.some((change) => change.endsWith('.follower'))];
  };
  expect(await runsAfter({})).toEqual([1, true]);
  expect(await runsAfter({ other: 'b', timeoutSeconds: 6 })).toEqual([1, false]);
  expect(await runsAfter({ size: 'large' })).toEqual([2, true]);
  expect(await runsAfter({ size: 'large', value: 'y' })).toEqual([3, true]);
  expect(await runsAfter({ size: 'large', value: 'y', count: 3 })).toEqual([4, true]);
});
