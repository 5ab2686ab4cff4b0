import { once } from 'node:events';
import http from 'node:http';
import { CHECK_DEFAULTS } from '../../../lib/contracts/check';
import { runLocally } from '../../../lib/runtime/probes/local-command';
import { untilItPasses } from '../../../lib/runtime/probes/passes';
import { probe } from '../../../lib/runtime/probes/probe';
import { portsOf } from '../../../lib/runtime/probes/target';

const ANSWERS = {
  '/': [200, '\ufeff{"sync":{"done":true,"token":"abc"},"peers":[{"up":1}]}\r\n'],
  '/busy': [503, 'busy'],
  '/moved': [302, ''],
  '/huge': [200, 'x'.repeat(2 ** 20 + 1)],
};
const server = http.createServer(({ url, headers }, response) => {
  const [status, body] = url === '/echo' ? [200, headers.authorization] : (ANSWERS[url] ?? []);
  if (status) response.writeHead(status).end(body);
});
beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => server.close());

const attempt = (check) => probe({ ...CHECK_DEFAULTS, ...check }, { ...portsOf('127.0.0.1'), run: runLocally });
const get = (http, more = {}) => attempt({ http: { port: (server.address() as any).port, ...http }, ...more });

test.each([
  {},
  { body: '"done":true' },
  { json: { 'sync.done': true, 'peers.0.up': 1 } },
  { path: '/busy', status: 503 },
  { path: '/echo', headers: { Authorization: 'Bearer x' }, body: 'Bearer x' },
])('%j passes', async (check) => {
  expect(await get(check)).toBeUndefined();
});

test.each([
  [{ path: '/busy' }, 'status 503, not 2xx'],
  [{ path: '/moved' }, 'status 302, not 2xx'],
  [{ body: 'ready' }, 'the body lacks "ready"'],
  [{ json: { 'sync.done': 'true' } }, 'sync.done is true, not "true"'],
  [{ json: { 'a.b.c': null } }, 'a.b.c is missing, not null'],
  [{ json: { sync: 1 } }, 'sync is an object, not 1'],
  [{ path: '/busy', status: 503, json: { a: 1 } }, 'the body is not JSON'],
  [{ path: '/huge', body: 'y' }, 'the body is over 1 MiB'],
  [{ scheme: 'https', insecure: true }, 'SSL'],
])('%j fails', async (check, reason) => {
  expect(await get(check)).toContain(reason);
});

test('an attempt that hangs is given up', async () => {
  const short = { attemptSeconds: 0.05 };
  expect(await get({ path: '/silent' }, short)).toContain('no answer in 0.05 s');
  expect(await attempt({ command: [process.execPath, '-e', 'setInterval(() => {}, 99)'], ...short })).toContain(
    'no answer',
  );
});

test('a command passes by its exit code, and fails with its last line', async () => {
  expect(await attempt({ command: [process.execPath, '-e', '0'] })).toBeUndefined();
  expect(await attempt({ command: [process.execPath, '-e', 'console.log("a\\nb"); process.exitCode = 4'] })).toMatch(
    /exit code 4: b$/,
  );
  expect(await attempt({ command: ['no-such-program'] })).toContain('ENOENT');
});

test('a failure starts the count of successes again', async () => {
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  const faults = [undefined, undefined, 'down', undefined, undefined, undefined, 'never asked'];
  await untilItPasses('x', { ...CHECK_DEFAULTS, intervalSeconds: 0.001 }, async () => faults.shift(), String);
  jest.restoreAllMocks();
  expect(faults).toEqual(['never asked']);
});
