import { execFileSync } from 'node:child_process';
import { Judge } from '../../../lib/runtime/canary/judge';
import { sumOf } from '../../../lib/runtime/canary/series';
import { ROOT } from '../../support/cli';

/** Evaluates code over the simulation in plain Node, which runs it many times faster than Jest's sandbox does. */
function simulated(code) {
  const program = `const { simulateMany, tally, WEATHERS } = require('./__tests__/support/canary-simulation.ts');
    console.log(JSON.stringify(${code}))`;
  return JSON.parse(
    execFileSync(process.execPath, ['-r', './dist/register.js', '-e', program], { cwd: ROOT, encoding: 'utf8' }),
  );
}

test('under 1% of 10,000 good releases are stopped, where a fixed threshold stops many', () => {
  const runs = 'Object.values(WEATHERS).flatMap((weather, seed) => simulateMany(2000, { weather }, seed))';
  const [judge, threshold] = simulated(
    `((runs) => ['judge', 'threshold'].map((rule) => tally(runs, rule).share))(${runs})`,
  );
  expect(judge).toBeLessThan(0.01);
  expect(threshold).toBeGreaterThan(0.2);
});

test.each([
  ['errors: 0.2', 3, 5],
  ['errors: 0.02', 20, 5],
  ["errors: 0.04, weather: WEATHERS['1% errors']", 25, 15],
  ['slowdown: 3', 15, 0],
])('a release with %s is stopped, typically within %d s and %d failures', (release, seconds, failed) => {
  const stops = simulated(`tally(simulateMany(200, { ${release} }), 'judge')`);
  expect(stops.share).toBeGreaterThan(0.97);
  expect(stops.seconds).toBeLessThanOrEqual(seconds);
  expect(stops.failed).toBeLessThanOrEqual(failed);
});

test('errors with nothing to compare them with prove nothing, and are not called judged', () => {
  const judge = new Judge(2);
  judge.add(10, { requests: 500, errors: 50 }, { requests: 0, errors: 0 });
  expect([judge.fault, judge.hasJudgedErrors]).toEqual([undefined, false]);
});

const PAGE = `# TYPE hits counter\r
hits{code="200",path="/a}\\"b"} 5\r
hits{code="500"} 2 1700000000\r
hits{ code="503", } 1e1\r
hits_created 99\r
bare 3\r
broken NaN\r
`;

test.each([
  ['hits', 17],
  ['hits{code=~"5.."}', 12],
  ['hits{code=~"5"}', undefined],
  ['hits{code!="200", code!~"503"}', 2],
  ['hits{path="/a}\\"b"}', 5],
  ['hits{path=""}', 12],
  ['bare', 3],
  ['broken', undefined],
  ['absent', undefined],
])('%s sums to %s', (selector, sum) => {
  expect(sumOf(PAGE, selector)).toBe(sum);
});
