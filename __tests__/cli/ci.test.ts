import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unapproved } from '../../lib/cli/ci/approval';
import { withCredentials } from '../../lib/cli/ci/credentials';
import { github } from '../../lib/cli/ci/github';
import { gitlab } from '../../lib/cli/ci/gitlab';
import { MARKER } from '../../lib/cli/ci/host';
import { keptTag, remember } from '../../lib/cli/ci/last-run';
import { asMarkdown } from '../../lib/review/formats/markdown';
import { forge } from '../support/forge';
import { useOwnEnvironment } from '../support/network';
import { folderWith } from '../support/stack';

useOwnEnvironment();
afterEach(() => void jest.useRealTimers());

describe.each(Object.entries({ github, gitlab }))('on %s', (system, host) => {
  test("a review replaces its own comment, past a page of others', and never one that quotes it", async () => {
    const site = await forge(system, folderWith());
    const person = { id: 2, type: 'User' };
    for (let id = 0; id < 120; id++) site.comments.push({ id, body: `${MARKER}mine`, user: person, author: person });
    Object.assign(process.env, site.variables('request'));
    for (const text of ['first', 'second']) await host().publish(text);
    expect(site.comments.map(({ body }) => body.replace(MARKER, ''))).toEqual([...Array(120).fill('mine'), 'second']);
  });

  test('what a pull request allows holds for its merge, and not for a later run by hand', async () => {
    const site = Object.assign(await forge(system, folderWith()), { description: 'allowed' });
    const read = (event) => (Object.assign(process.env, site.variables(event)), host().description());
    expect([await read('request'), await read('push'), await read('manual')]).toEqual(['allowed', 'allowed', '']);
  });
});

test('a plan gets none of the secrets that apply', async () => {
  Object.assign(process.env, { APPLY_KUBECONFIG: 'a', APPLY_LINODE_TOKEN: 'b', APPLY_AWS_ROLE_ARN: 'c' });
  const before = { ...process.env };
  await withCredentials({} as any, 'PLAN', async () => expect(process.env).toEqual(before));
});

test("GitHub's token for AWS is renewed while a job runs, and removed after it", async () => {
  Object.assign(process.env, (await forge('github', folderWith())).variables('push'), { APPLY_AWS_ROLE_ARN: 'role' });
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'clearTimeout', 'queueMicrotask'] });
  const token = () => readFileSync(process.env.AWS_WEB_IDENTITY_TOKEN_FILE, 'utf8');
  await withCredentials(github(), 'APPLY', async () => {
    expect([process.env.AWS_ROLE_ARN, token()]).toEqual(['role', 'sts.amazonaws.com-1']);
    jest.advanceTimersByTime(90_000);
    while (token().endsWith('1')) await sleep(10);
    expect(token()).toBe('sts.amazonaws.com-2');
  });
  expect(existsSync(process.env.AWS_WEB_IDENTITY_TOKEN_FILE)).toBe(false);
});

test("an HCL stack keeps the last run's tag, until the default of its variable is edited", async () => {
  const stackWith = (tag): any => ({
    path: folderWith({ 'main.tf': `variable "tag" {\n  default = "${tag}"\n}\n`, 'cdk.tf.json': '{}' }),
  });
  const applied = stackWith('1');
  await remember(applied, { host: 'github', run: 7, tag: 'abc' });
  const { output } = JSON.parse(readFileSync(join(applied.path, 'evenkeel_pipeline.tf.json'), 'utf8'));
  const last = output.evenkeel_pipeline.value;
  expect(await keptTag(stackWith('1'), last)).toBe('abc');
  expect(await keptTag(stackWith('2'), last)).toBeUndefined();
});

test.each([
  ['update', 'update', true],
  ['create', 'replace', true],
  ['replace', 'create', true],
  ['update', 'replace', false],
  ['update', 'delete', false],
  [undefined, 'create', false],
])('an approval of %s covers %s: %s', (seen, action, covered) => {
  expect(unapproved({ a: seen } as any, [{ address: 'a', action }] as any)).toEqual(covered ? [] : [`${action} a`]);
});

test.each([65_536, 5000, 300])('a huge review fits in %d characters, and keeps its verdict', (room) => {
  const long = '<'.repeat(5000);
  const changes = Array.from({ length: 3000 }, (_, index) => ({
    address: `a.b${index}`,
    action: 'delete',
    verdict: index % 2 ? 'no-effect' : 'downtime',
    allowed: false,
    cause: long,
    cure: long,
  }));
  const order = changes.map(({ address }) => [address, 'a.b0']);
  const markdown = asMarkdown(
    { blocked: true, changes, order, warnings: [{ where: 'a', message: long }] } as any,
    room,
  );
  expect(markdown.length).toBeLessThanOrEqual(room);
  expect(markdown).toMatch(/this plan causes downtime[^]*causes downtime: 1500[^]*in the text and JSON formats/);
});
