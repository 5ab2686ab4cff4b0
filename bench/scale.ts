// Synth of a large app, under plain node.
import { join } from 'node:path';
import { scratch } from '../__tests__/lab/process';
import { cost, sideBySide, type Row } from './measure';

const synth = (app, count) => () =>
  cost(['node', join(__dirname, 'apps', app), String(count)], { cwd: scratch('scale') });

export async function scale(): Promise<Row[]> {
  const [classes, thousand] = await sideBySide(5, synth('provider-classes.js', 1000), synth('ours.js', 1000));
  const tenThousand = await synth('ours.js', 10_000)();
  return [
    { work: '1,000 workloads', unit: 's', ours: thousand.seconds, baseline: classes.seconds, target: 0.35 },
    { work: '1,000 workloads, memory', unit: 'MB', ours: thousand.megabytes, baseline: classes.megabytes, target: 1 },
    { work: '10,000 workloads', unit: 's', ours: tenThousand.seconds, baseline: thousand.seconds, target: 12 },
  ];
}
