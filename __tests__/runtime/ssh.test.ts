import childProcess from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { SshSession } from '../../lib/runtime/ssh/session';

const root = mkdtempSync('/tmp/ssh-');
afterEach(() => jest.restoreAllMocks());
afterAll(() => rmSync(root, { recursive: true }));

/** The `-o` settings that OpenSSH is started with. */
function settings(target = {}) {
  const pipe = { on() {} };
  const child: any = { ...pipe, stdin: pipe, stdout: pipe, stderr: pipe, kill() {} };
  const spawn = jest.spyOn(childProcess, 'spawn').mockReturnValue(child);
  const session = new SshSession({ url: 'ssh://ops@host.test', ...target });
  session.command('true');
  session.close();
  const [, args] = spawn.mock.lastCall;
  return Object.fromEntries(args.filter((_, at) => args[at - 1] === '-o').map((setting) => setting.split('=')));
}

test("a % in a key's path is no token of OpenSSH's", () => {
  expect(settings({ identityFile: '/keys/100%d' }).IdentityFile).toBe('"/keys/100%%d"');
});

test("the forwardings in a user's ~/.ssh/config are not opened", () => {
  expect(settings().ClearAllForwardings).toBe('yes');
});

test.each([
  ['short', true],
  ['long'.repeat(20), false],
  ['50%', false],
])('the socket goes in the temporary folder %s: %s', (name, inside) => {
  const folder = join(root, name);
  mkdirSync(folder);
  jest.spyOn(os, 'tmpdir').mockReturnValue(folder);
  expect(settings().ControlPath).toMatch(RegExp(`^"${inside ? folder : '/tmp'}/evenkeel-\\w+/s"$`));
});
