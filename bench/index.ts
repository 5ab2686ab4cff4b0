// usage: npm run bench [-- NAME...]. Prints a Markdown table, and exits with 1 if a target is missed.
import { apply, sharedKey } from './apply';
import { bundle } from './bundle';
import { cutover } from './cutover';
import { deploy } from './deploy';
import { gate } from './gate';
import { judge } from './judge';
import { limits } from './limits';
import type { Row } from './measure';
import { proxy } from './proxy';
import { releases } from './releases';
import { scale } from './scale';
import { start } from './start';

/** Those that need no cluster come first, and the one that leaves most in it comes last. */
const BENCHMARKS = { start, scale, limits, judge, gate, releases, proxy, deploy, bundle, sharedKey, cutover, apply };

function print({ work, unit, ours, baseline, target }: Row): void {
  const figure = (value: number) => `${Number(value.toPrecision(3))} ${unit}`;
  const met = ours / (baseline ?? 1) <= target;
  const cells = baseline
    ? [figure(baseline), figure(ours), `${(ours / baseline).toFixed(2)}×`, `${target}×`]
    : ['', figure(ours), '', figure(target)];
  console.log(`| ${[work, ...cells, met ? 'yes' : 'no'].join(' | ')} |`);
  if (!met) process.exitCode = 1;
}

async function main(names: string[]): Promise<void> {
  const unknown = names.find((name) => !(name in BENCHMARKS));
  if (unknown) throw new Error(`There is no benchmark ${unknown}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  console.log(`| Work | Baseline | evenkeel | Ratio | At most | Met |\n${'| --- '.repeat(6)}|`);
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (names.length === 0 || names.includes(name)) (await benchmark()).forEach(print);
  }
}

void main(process.argv.slice(2));
