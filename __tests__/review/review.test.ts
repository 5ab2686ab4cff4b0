// What surrounds the verdicts: input, --allow, formats and secrets.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { review } from '../../lib/review';
import { asMarkdown } from '../../lib/review/formats/markdown';
import { asText } from '../../lib/review/formats/text';
import { parsePlan } from '../../lib/review/plan';
import { evenkeel, ROOT } from '../support/cli';
import { folderWith } from '../support/stack';

const change = (address, actions, before, after, more = {}) => ({
  address,
  mode: 'managed',
  type: address.replace(/^module\.\w+\./, '').split('.')[0],
  ...(address.startsWith('module.') && { module_address: address.split('.').slice(0, 2).join('.') }),
  change: { actions, before, after, ...more },
});
const planOf = (changes, configuration = {}) =>
  JSON.stringify({ format_version: '1.2', resource_changes: changes, configuration });
const judged = (changes, allow = []) => review(parsePlan(planOf(changes), 'plan.json'), allow);
const lostPod = (key) =>
  change(`kubernetes_pod.web[${key}]`, ['delete'], { metadata: [{ name: 'web' }], spec: [{}] }, null);

test.each([
  [[], true],
  [['kubernetes_pod.web[0]'], true],
  [['kubernetes_pod.we'], true],
  [['kubernetes_pod.web[0]', 'kubernetes_pod.web[1]'], false],
  [['kubernetes_pod.web'], false],
])('with %j allowed, blocked is %s', (allow, blocked) => {
  expect(judged([lostPod(0), lostPod(1)], allow).blocked).toBe(blocked);
});

test.each([
  ['that covers it and runs', 'module.a.', ['create'], 'aws_autoscaling_group.blue', 'rolls-safely'],
  ['that does not run', 'module.a.', ['update'], 'aws_autoscaling_group.blue', 'downtime'],
  ['for another address', 'module.a.', ['create'], 'aws_autoscaling_group.green', 'downtime'],
  ['of another module', 'module.b.', ['create'], 'aws_autoscaling_group.blue', 'downtime'],
])('a group that is zeroed beside a step %s', (_, module, actions, covered, verdict) => {
  const group = change(
    'module.a.aws_autoscaling_group.blue',
    ['update'],
    { max_size: 3, desired_capacity: 3 },
    { max_size: 0, desired_capacity: 3 },
  );
  const step = change(`${module}terraform_data.cutover`, actions, null, {
    input: { evenkeel: 1, step: 'eks-cutover', covers: [covered], goal: {} },
  });
  expect(judged([group, step]).changes.find(({ address }) => address === group.address).verdict).toBe(verdict);
});

test('no format shows a secret, marked or not', () => {
  const deployment = (word) => ({
    metadata: [{ name: 'web' }],
    spec: [{ template: [{ spec: [{ container: [{ image: word, env: [{ name: 'A', value: word }] }] }] }] }],
  });
  const marks = { spec: [{ template: [{ spec: [{ container: [{ image: true }] }] }] }] };
  const secret = (word) => ({
    manifest: { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, stringData: { PASSWORD: word } },
  });
  const result = judged([
    change('kubernetes_deployment.web', ['update'], deployment('hunter1'), deployment('hunter2'), {
      before_sensitive: marks,
      after_sensitive: marks,
    }),
    change('kubernetes_manifest.db', ['update'], secret('hunter1'), secret('hunter2')),
  ]);
  for (const output of [asText(result), asMarkdown(result), JSON.stringify(result)]) {
    expect(output).toContain('Secret db changed key PASSWORD');
    expect(output).toContain('its env changed');
    expect(output).not.toContain('hunter');
  }
});

test('names stay text in Markdown and on a terminal', () => {
  const result = judged([
    lostPod(JSON.stringify('a|b <img> `c` [d](e) @team')),
    change('docker_container.x', ['delete'], { name: 'a\n\u001b[2Jb' }, null),
  ]);
  const markdown = asMarkdown(result);
  expect(markdown).not.toMatch(/<img|`c`|\[d\]|@team/);
  expect(
    markdown
      .split('\n')
      .filter((line) => line.startsWith('| '))
      .map((line) => line.split('|').length),
  ).toEqual([6, 6, 6, 6]);
  expect(asText(result)).toContain('Container a  [2Jb is deleted');
});

test('the picture has the order of what changes, through what does not, with no implied edge', () => {
  const resources = [
    { address: 'random_id.a' },
    { address: 'random_id.same', expressions: { keepers: { references: ['random_id.a.id', 'random_id.a'] } } },
    { address: 'random_id.b', depends_on: ['random_id.same'] },
    { address: 'random_id.c', depends_on: ['random_id.a', 'random_id.b'] },
  ];
  const changes = ['a', 'b', 'c'].map((name) => change(`random_id.${name}`, ['create'], null, {}));
  const result = review(parsePlan(planOf(changes, { root_module: { resources } }), 'plan.json'));
  expect(result.order).toEqual([
    ['random_id.a', 'random_id.b'],
    ['random_id.b', 'random_id.c'],
  ]);
  expect(asMarkdown(result)).toMatch(/```mermaid\nflowchart TD\n[^]*n0 --> n1\n {2}n1 --> n2\n```/);
});

test.each([
  ['{"values": hunter2', 'is not one JSON document'],
  ['{"format_version": "1.0", "values": {}}', 'is not a Terraform plan'],
  ['{"format_version": "2.0", "planned_values": {}}', 'has format version 2.0'],
  ['{"format_version": "1.2", "planned_values": {}, "errored": true}', 'is of a plan that failed'],
])('%s is refused', (text, message) => {
  expect(() => parsePlan(text, 'plan.json')).toThrow(`plan.json: ${message}`);
  expect(() => parsePlan(text, 'plan.json')).not.toThrow('hunter2');
});

test('the command exits 2 on downtime, 0 once it is allowed, and reads standard input', () => {
  const input = planOf([lostPod(0)]);
  const folder = folderWith({ 'plan.json': `\uFEFF${input}\r\n` });
  expect(evenkeel(folder, 'review', 'plan.json')).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("--allow 'kubernetes_pod.web[0]'"),
  });
  const piped = spawnSync(
    process.execPath,
    [join(ROOT, 'bin/evenkeel.js'), 'review', '-', '--format=json', '--allow=kubernetes_pod.web'],
    { input },
  );
  expect([piped.status, JSON.parse(String(piped.stdout)).changes[0].allowed]).toEqual([0, true]);
});

test.each([
  [{ kept: ['no-op'] }, 'rolls-safely'],
  [{ added: ['create'] }, 'unknown'],
  [{}, 'downtime'],
])("a fleet's container that is removed beside %j is %s", (others, verdict) => {
  const member = ([name, actions]) => {
    const values = { input: { evenkeel: 1, step: 'fleet-remove', covers: [], goal: { fleet: 'f', host: 'a', name } } };
    const unless = (action) => (actions.includes(action) ? null : values);
    return change(`terraform_data.${name}`, actions, unless('create'), unless('delete'));
  };
  const { changes } = judged(Object.entries({ gone: ['delete'], ...others }).map(member));
  expect(changes.find(({ address }) => address === 'terraform_data.gone').verdict).toBe(verdict);
});
