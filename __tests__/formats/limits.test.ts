// bench/limits.ts measures what each refusal costs. YAML aliases and nesting are in workloads/manifests.test.ts.
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { reviewFile } from '../../lib/cli/review';
import { readLock } from '../../lib/contracts/lock';
import { readEnvFile } from '../../lib/formats/env-file';
import { syntaxProblems } from '../../lib/formats/hcl/syntax';
import { checkObject } from '../../lib/formats/kubernetes/check';
import { parseYaml, readYaml } from '../../lib/formats/yaml-file';
import { LIMITS } from '../../lib/util/limits';
import { jsonNesting } from '../../lib/util/nesting';
import { readStream } from '../../lib/util/text-file';
import { errorsOf, folderWith, shop } from '../application/project';
import { ROOT } from '../support/cli';

const fileWith = (content) => join(folderWith({ file: content }), 'file');
const times = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
const review = (path) => reviewFile(path, {});

test('the manual states every limit', () => {
  const [, table] = readFileSync(join(ROOT, 'docs/architecture.md'), 'utf8').split('## Limits on input');
  for (const [name, limit] of Object.entries(LIMITS)) {
    expect(table).toContain(` ${name.endsWith('Bytes') ? `${limit / 2 ** 20} MiB` : limit.toLocaleString('en')} `);
  }
});

test.each([
  ['YAML', LIMITS.fileBytes, readYaml],
  ['an env file', LIMITS.envFileBytes, readEnvFile],
  ['a lock file', LIMITS.lockBytes, readLock],
  ['a plan', LIMITS.planBytes, review],
])('%s of over %d bytes is refused', async (_, limit, read) => {
  const path = fileWith('');
  truncateSync(path, limit + 1);
  await expect(async () => read(path)).rejects.toThrow(`file: is ${limit + 1} bytes, and the limit is ${limit}.`);
});

test('a stream is read up to the limit and no further', async () => {
  const chunks = () => Readable.from(['ab', 'cd'].map((text) => Buffer.from(text)));
  expect(String(await readStream(chunks(), 'input', 4))).toBe('abcd');
  expect(String(await readStream(chunks(), 'input', 9))).toBe('abcd');
  await expect(readStream(chunks(), 'input', 3)).rejects.toThrow('input: is too long: the limit is 3 bytes.');
});

describe('YAML', () => {
  test('of too many tokens is refused, long text counting by its length', () => {
    const text = `# ${'x'.repeat(1600)}\n`.repeat(LIMITS.yamlTokens / 100);
    expect(() => parseYaml(text, 'a.yaml')).toThrow('a.yaml: is too long: the limit is 1000000 YAML tokens.');
  });

  test('of nearly as many is read', () => {
    const text = `# ${'x'.repeat(1560)}\n`.repeat(LIMITS.yamlTokens / 100);
    expect(parseYaml(`${text}a: 1`, 'a.yaml')).toMatchObject([{ value: { a: 1 } }]);
  });

  test.each([']]]]', 'a: 1\n---\nb: 2\n]\n---\nc: 3', '%YAML 1.2\n]'])('%j is refused at its stray token', (text) => {
    expect(() => parseYaml(text, 'a.yaml')).toThrow(/^a\.yaml:\d: is not valid YAML[^\n]*$/);
  });
});

test.each([
  ['a.tf', `a = ${'['.repeat(101)}${']'.repeat(101)}`],
  ['a.tf', `a = ${'"${'.repeat(100_000)}`],
  ['a.tf.json', `${'['.repeat(101)}${']'.repeat(101)}`],
])('%s that is nested too deep is refused (%#)', async (where, text) => {
  expect(await syntaxProblems(where, text)).toEqual([{ where, message: expect.stringContaining('100 levels') }]);
});

describe('an env file', () => {
  const keys = (count) => fileWith(times(count, (index) => `K${index}=v`));

  test('holds only so many keys', () => {
    expect(readEnvFile(keys(LIMITS.envFileKeys))).toHaveLength(LIMITS.envFileKeys);
    expect(() => readEnvFile(keys(LIMITS.envFileKeys + 1))).toThrow('file:10001: is one key too many');
  });

  test('has a quoted value that ends at the first quote with no escape', () => {
    expect(readEnvFile(fileWith('A="1\n\\"2\\\n3\\\\"\nB=4')).map(({ value }) => value)).toEqual(['1\n"2\\\n3\\', '4']);
    expect(() => readEnvFile(fileWith(`A="${'\\"\n'.repeat(50_000)}`))).toThrow('file:1: the quote that opens');
  });
});

describe('a plan', () => {
  const planOf = (depth) => {
    const after = `{"input":${'['.repeat(depth - 5)}${']'.repeat(depth - 5)}}`;
    const change = `{"actions":["create"],"after":${after},"after_sensitive":true}`;
    return `{"format_version":"1.2","resource_changes":[{"address":"a.b","type":"a","change":${change}}]}`;
  };

  test('may be nested up to the limit', async () => {
    const log = jest.spyOn(console, 'log').mockImplementation(() => {});
    await reviewFile(fileWith(planOf(LIMITS.planNesting)), { format: 'json' });
    expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({ blocked: false });
    log.mockRestore();
  });

  test.each([
    ['is nested more than 500 levels', planOf(LIMITS.planNesting + 1)],
    ['is nested more than 500 levels', `\uFEFF${planOf(100_000)}`],
    ['stops in the middle of its JSON', planOf(9).slice(0, -1)],
    ['and not the plan file itself', Buffer.from('PK\x03\x04\x14\0\x08\xff{', 'latin1')],
    ['is not one JSON document', 'resource "a" "b" {'],
  ])('is refused: %s', async (message, content) => {
    await expect(review(fileWith(content))).rejects.toThrow(message);
  });

  test.each([
    ['{"format_version":"1.2","resource_changes":[', '{},', '{}]}'],
    [`${' '.repeat(200)}[`, '[],', '0]'],
  ])('of too many values is refused, however it starts (%#)', async (head, piece, tail) => {
    const path = fileWith(head + piece.repeat(LIMITS.planValues / 2) + tail);
    await expect(review(path)).rejects.toThrow('file: holds too many values: the limit is 25000000.');
  });

  test('has brackets and quotes in its text, which are no nesting', () => {
    expect(jsonNesting(Buffer.from(JSON.stringify([{ '[[[': '"{{{\\' }, '{'])))).toEqual({
      deepest: 2,
      unclosed: 0,
      values: 3,
    });
  });
});

test.each(['prot: 80', 'envFrom: [nothing]'])('an evenkeel.yaml with %s everywhere gets a short report', (mistake) => {
  const errors = errorsOf(shop(`    workloads:\n${times(60, (n) => `      w${n}: { image: a, ${mistake} }`)}`));
  expect(errors).toHaveLength(LIMITS.problems + 1);
  expect(errors.at(-1)).toBe('evenkeel.yaml:55: there are more mistakes. Mend these 50 first.');
});

describe("Kubernetes' own limits", () => {
  const x = (length) => 'x'.repeat(length);
  const pod = (template) => ({ spec: { jobTemplate: { spec: { template } } } });

  test.each([
    ['Deployment', 253, (n) => ({ metadata: { name: x(n) } })],
    ['Service', 63, (n) => ({ metadata: { name: x(n) } })],
    ['Job', 63, (n) => ({ metadata: { name: x(n) } })],
    ['CronJob', 52, (n) => ({ metadata: { name: x(n) } })],
    ['Role', 63, (n) => ({ metadata: { name: 'a:b', namespace: x(n) } })],
    ['Pod', 63, (n) => ({ metadata: { name: 'a', labels: { 'example.com/A_b': x(n), empty: '' } } })],
    ['Pod', 63, (n) => ({ metadata: { name: 'a', labels: { [`${x(253)}/${x(n)}`]: 'a' } } })],
    ['Pod', 262144, (n) => ({ metadata: { name: 'a', annotations: { a: x(n - 1) } } })],
    ['CronJob', 63, (n) => pod({ metadata: { labels: { a: x(n) } } })],
    ['CronJob', 63, (n) => pod({ spec: { containers: [{ name: x(n) }] } })],
    ['ConfigMap', 1048576, (n) => ({ data: { a: x(n - 1) }, binaryData: { b: 'AA==' } })],
    ['Secret', 1048576, (n) => ({ stringData: { a: x(n - 1) }, data: { b: 'AA==' } })],
  ])('hold for a manifest of a %s, at %d (%#)', (kind, limit, fields) => {
    const check = (n) => checkObject({ apiVersion: 'v1', kind, metadata: { name: 'a' }, ...fields(n) }, () => 'a:1');
    expect(check(limit).kind).toBe(kind);
    expect(() => check(limit + 1)).toThrow(new RegExp(`(at most|allows) ${limit}\\b`));
  });

  test.each([
    ['workloads', 63, (n) => `${x(n)}: { image: a }`],
    ['workloads', 63, (n) => `a: { image: a, labels: { b: ${x(n)} } }`],
    ['configs', 253, (n) => `a: { name: ${x(n)} }`],
    ['configs', 1048576, (n) => `a: { values: { b: x }, files: [${n}.txt] }`],
    ['secrets', 1048576, (n) => `a: { values: { b: x }, files: [${n}.txt] }`],
  ])('hold for %s, at %d', (key, limit, entry) => {
    const errors = (n) => errorsOf(shop(`    ${key}: { ${entry(n)} }`), { [`${n}.txt`]: x(n - 1) });
    expect(errors(limit)).toEqual([]);
    expect(errors(limit + 1)).toEqual([expect.stringMatching(new RegExp(`(at most|allows) ${limit}\\b`))]);
  });
});
