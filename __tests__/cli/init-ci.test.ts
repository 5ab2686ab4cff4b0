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
