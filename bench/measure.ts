import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run, scratch } from '../__tests__/lab/process';

export interface Row {
  readonly work: string;
  readonly unit: 's' | 'MB' | '%' | 'requests';
  readonly ours: number;
  readonly baseline?: number;
  /** The most that the ratio may be, or with no baseline the figure itself. */
  readonly target: number;
}

export const median = (numbers: number[]) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

/** The wall time and peak memory of a command that must succeed. */
export async function cost(argv: string[], options = {}) {
  const file = join(scratch('cost'), 'kilobytes');
  const began = performance.now();
  await run(['time', '--format=%M', `--output=${file}`, ...argv], options);
  return { seconds: (performance.now() - began) / 1000, megabytes: Number(readFileSync(file, 'utf8')) / 1024 };
}

/** Runs each in turn, `rounds` times over, so that a change in the machine's speed reaches all alike. */
export async function sideBySide(rounds: number, ...sides: (() => ReturnType<typeof cost>)[]) {
  const runs = sides.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, side] of sides.entries()) runs[index].push(await side());
  return runs.map((all) => ({
    seconds: median(all.map(({ seconds }) => seconds)),
    megabytes: median(all.map(({ megabytes }) => megabytes)),
  }));
}
