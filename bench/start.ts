// What a user waits for on every run. Each run is a new process with an empty output folder.
import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LAB_TOOLS, run, scratch } from '../__tests__/lab/process';
import { EVENKEEL } from '../__tests__/lab/terraform';
import { cost, sideBySide, type Row } from './measure';

export async function start(): Promise<Row[]> {
  const [usual, yaml, typescript] = ['usual', 'yaml', 'typescript'].map(scratch);
  cpSync(join(__dirname, 'apps', 'small'), usual, { recursive: true });
  symlinkSync(join(__dirname, '..', 'node_modules'), join(usual, 'node_modules'));
  await run([EVENKEEL, 'init'], { cwd: yaml });
  await run([EVENKEEL, 'init', '--typescript'], { cwd: typescript });

  const tools = ['cdktf', 'ts-node'].map((name) => join(LAB_TOOLS, name, 'node_modules', '.bin'));
  const env = { PATH: [...tools, process.env.PATH].join(':'), CDKTF_HOME: usual, DISABLE_VERSION_CHECK: 'true' };
  const synth = (program, cwd) => () => {
    rmSync(join(cwd, 'cdktf.out'), { recursive: true, force: true });
    return cost([program, 'synth'], { cwd, env });
  };
  const [cdktf, fromYaml, fromTypeScript] = await sideBySide(
    5,
    synth('cdktf', usual),
    synth(EVENKEEL, yaml),
    synth(EVENKEEL, typescript),
  );
  const [node, help] = await sideBySide(
    21,
    () => cost(['node', '-e', '']),
    () => cost([EVENKEEL, '--help']),
  );
  return [
    { work: 'synth of a small evenkeel.yaml', unit: 's', ours: fromYaml.seconds, baseline: cdktf.seconds, target: 0.1 },
    {
      work: 'synth of a small TypeScript app',
      unit: 's',
      ours: fromTypeScript.seconds,
      baseline: cdktf.seconds,
      target: 0.2,
    },
    { work: 'evenkeel --help', unit: 's', ours: help.seconds, baseline: node.seconds, target: 3 },
  ];
}
