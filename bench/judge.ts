// How the canary's judge does in seeded simulations, beside a fixed threshold of 2% errors.
import { simulateMany, tally, WEATHERS } from '../__tests__/support/canary-simulation';
import type { Row } from './measure';

const FAULTS = {
  'fails every request': { errors: 1 },
  'fails 1 in 5': { errors: 0.2 },
  'fails 1 in 20': { errors: 0.05 },
  'fails 1 in 50': { errors: 0.02 },
  'fails 1 in 100': { errors: 0.01 },
  'fails 1 in 200': { errors: 0.005 },
  'fails 1 in 20, where all fail 1 in 100': { errors: 0.04, weather: WEATHERS['1% errors'] },
  'is 3 times as slow': { slowdown: 3 },
  'is 10 times as slow': { slowdown: 10 },
};

function describe({ share, seconds, failed }): string {
  return `${(100 * share).toFixed(1)}%${share > 0 ? `, after ${seconds} s and ${failed} failures` : ''}`;
}

export async function judge(): Promise<Row[]> {
  const good = Object.entries(WEATHERS).map(
    ([name, weather], seed) => [`is good, with ${name}`, simulateMany(2000, { weather }, seed)] as const,
  );
  const bad = Object.entries(FAULTS).map(([name, fault]) => [name, simulateMany(1000, fault)] as const);
  console.error('| A release that | The judge stops | The threshold stops |\n| --- | --- | --- |');
  for (const [name, runs] of [...good, ...bad])
    console.error(`| ${name} | ${describe(tally(runs, 'judge'))} | ${describe(tally(runs, 'threshold'))} |`);
  const alarms = tally(
    good.flatMap(([, runs]) => runs),
    'judge',
  ).share;
  return [{ work: 'false alarms of the canary in 10,000 good releases', unit: '%', ours: 100 * alarms, target: 1 }];
}
