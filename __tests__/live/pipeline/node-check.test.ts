import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_TOOLS, run, scratch, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';

test('a machine with no Node, or too old a one, stops the plan', async () => {
  const [root, bin] = [scratch('node-check'), scratch('bin')];
  const main = { workloads: { web: { image: 'lab.test/web:1' } } };
  write(join(root, 'evenkeel.yaml'), { version: 1, stacks: { main } });
  await run([EVENKEEL, 'synth'], { cwd: root, env: { EVENKEEL_CHECK_NODE: 'true' } });
  symlinkSync(join(LAB_TOOLS, 'bin/terraform'), join(bin, 'terraform'));
  const tool = terraform(join(root, 'cdktf.out/stacks/main'), { env: { PATH: bin, KUBE_CONFIG_PATH: '' } });
  await tool.init();
  await expect(tool.plan()).rejects.toThrow(/Program Lookup Failed[^]*evenkeel_needs_node_20_12_or_later/);

  // This Node says that it is another.
  const claim = (version) => {
    const script = write(
      join(bin, 'claim.js'),
      `Object.defineProperty(process.versions, 'node', { value: '${version}' })`,
    );
    chmodSync(write(join(bin, 'node'), `#!/bin/sh\nexec ${process.execPath} -r ${script} "$@"`), 0o755);
  };
  claim('20.9.0');
  await expect(tool.plan()).rejects.toThrow(/needs Node 20.12 or later[^]*20\.9\.0/);
  await expect(run([join(bin, 'node'), 'steps/gate.cjs'], { cwd: tool.folder })).rejects.toThrow('has 20.9.0');
  claim('20.12.0');
  expect(await tool.changes()).toContain('create kubernetes_deployment_v1.web');
});
