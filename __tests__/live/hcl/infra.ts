import { join } from 'node:path';
import { quote } from '../../../lib/terraform/template';
import { run, scratch, write } from '../../lab/process';
import { EVENKEEL, terraform } from '../../lab/terraform';
import { webServer } from '../../lab/web-server';

/** A project folder with these files. `original` applies its `infra` folder, and `mirror` what synth writes. */
export function infra(files, options = {}) {
  const root = scratch('hcl');
  for (const [name, content] of Object.entries(files)) write(join(root, name), content);
  const mirror = terraform(join(root, 'cdktf.out', 'stacks', 'main'), options);
  return {
    root,
    original: terraform(join(root, 'infra'), options),
    mirror,
    async synth(...args) {
      const report = await run([process.execPath, EVENKEEL, 'synth', '--json', ...args], { cwd: root });
      await mirror.init();
      return JSON.parse(report).stacks[0];
    },
  };
}

export const SERVER_COMMAND = `[${webServer().map(quote).join(', ')}]`;
