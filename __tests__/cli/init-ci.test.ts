import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { evenkeel } from '../support/cli';
import { folderWith } from '../support/stack';

const WORKFLOW = '.github/workflows/evenkeel.yml';

test('a project that exists gets only the workflow, on the chosen runner, and never twice', () => {
  const folder = folderWith({ 'evenkeel.yaml': 'mine' });
  expect(evenkeel(folder, 'init', '--ci', 'github', '--runner', 'self-hosted,linux').stdout).toBe(`${WORKFLOW}\n`);
  const { plan, apply } = parse(readFileSync(join(folder, WORKFLOW), 'utf8')).jobs;
  expect([plan['runs-on'], apply.concurrency['cancel-in-progress']]).toEqual([['self-hosted', 'linux'], false]);
  expect(evenkeel(folder, 'init', '--ci', 'github').status).toBe(1);
});

test('an empty folder gets a project too, or nothing if the runner is no label', () => {
  const folder = folderWith();
  expect(evenkeel(folder, 'init', '--ci', 'github', '--runner', 'a]\nb: c').status).toBe(1);
  expect(readdirSync(folder)).toEqual([]);
  evenkeel(folder, 'init', '--ci', 'github');
  expect([WORKFLOW, 'evenkeel.yaml'].filter((file) => !existsSync(join(folder, file)))).toEqual([]);
});

test('on both systems, production follows staging and an approval, and only applies get the secrets that write', () => {
  const folder = folderWith({ 'evenkeel.yaml': 'mine' });
  const written = (system) =>
    parse(readFileSync(join(folder, evenkeel(folder, 'init', '--ci', system).stdout.trim()), 'utf8'));
  const { plan, review, apply } = written('github').jobs;
  expect([review.needs, apply.needs, apply.environment]).toEqual(['staging', 'review', 'production']);
  expect(JSON.stringify([plan, review])).not.toMatch(/APPLY_|environment/);

  const gitlab = written('gitlab');
  expect(['staging', 'review', 'apply'].map((job) => gitlab.stages.indexOf(gitlab[job].stage))).toEqual([1, 2, 3]);
  expect([gitlab.apply.rules[0].when, gitlab.plan.environment, gitlab['.evenkeel'].tags]).toEqual([
    'manual',
    undefined,
    undefined,
  ]);
});
