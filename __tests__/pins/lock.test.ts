import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLock, writeLock } from '../../lib/contracts/lock';
import { chooseAddonVersion } from '../../lib/pins/addon-versions';

const folder = mkdtempSync(join(tmpdir(), 'evenkeel-'));
const path = join(folder, 'evenkeel.lock.json');
afterAll(() => rmSync(folder, { recursive: true }));

const lock: any = {
  version: 1,
  clusters: { prod: { version: '1.33', cloud: 'eks', pools: {}, addons: { b: '1', a: '2' } } },
};
const read = (content) => (writeFileSync(path, content), readLock(path));

test('a lock file is written with sorted keys, and read the same with a BOM and CRLF', () => {
  writeLock(path, lock);
  const text = readFileSync(path, 'utf8');
  expect(text).toMatch(/"a": "2",\s+"b": "1"/);
  expect(read(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(lock);
});

test.each([
  ['<<<<<<< HEAD\n{}', 'is not JSON'],
  ['{\n<<<<<<< HEAD\n}', 'evenkeel.lock.json:2: is not JSON: it has a merge conflict'],
  ['{\n"version": 1,\n}', 'evenkeel.lock.json:3: is not JSON'],
  ['{"version": "1", "clusters": {}}', 'version: expected the number 1'],
  [JSON.stringify(lock).replace('"2"', '"2 "'), 'clusters.prod.addons.a: expected text, with no space'],
  [JSON.stringify(lock).replace('1.33', '1.33.1-rc 1'), 'clusters.prod.version: expected a Kubernetes version'],
  [Buffer.from(JSON.stringify(lock).replace('eks', 'éks'), 'latin1'), 'is not UTF-8'],
  ['', 'is not JSON'],
  ['{"version": 2, "clusters": {}}', 'A newer evenkeel'],
  [JSON.stringify(lock).replace('"1.33"', '1.33'), 'evenkeel.lock.json: clusters.prod.version'],
])('a damaged lock file is refused (%#)', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

describe('an add-on', () => {
  const offers = ['v1.18.0-eksbuild.9', 'v1.18.0-eksbuild.10', '*v1.20.0-eksbuild.1', 'v1.21.0-eksbuild.1'].map(
    (text) => ({
      version: text.replace('*', ''),
      isDefault: text.startsWith('*'),
    }),
  );

  test.each([
    ['coredns', undefined, 'v1.20.0-eksbuild.1'],
    ['coredns', 'v1.17.0-eksbuild.1', 'v1.20.0-eksbuild.1'],
    ['coredns', 'v1.21.0-eksbuild.1', 'v1.21.0-eksbuild.1'],
    ['vpc-cni', 'v1.17.0-eksbuild.1', 'v1.18.0-eksbuild.10'],
  ])('%s goes from %s to %s', (name, current, expected) => {
    expect(chooseAddonVersion(name, '1.34', offers, current)).toBe(expected);
  });

  test('that is too far behind must be raised before the control plane', () => {
    expect(() => chooseAddonVersion('vpc-cni', '1.34', offers, 'v1.15.0-eksbuild.1')).toThrow('upgrade --addons');
  });
});
