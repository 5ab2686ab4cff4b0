import { join } from 'node:path';
import { readLock, writeLock } from '../../lib/contracts/lock';
import { folderWith } from '../application/project';

const [send, say] = [jest.fn(), jest.fn()];
jest.doMock('../../lib/runtime/net/request', () => ({ send }));
jest.doMock('../../lib/runtime/progress', () => ({ say }));
const { resolver } = require('../../lib/pins/resolvers/linode');

const SUM = 'a'.repeat(64);
const pinsOf = (version, downloads?) => ({ cloud: 'linode', version, addons: {}, pools: {}, downloads });
const serve = (answer) =>
  send.mockImplementation(async (url) => {
    const { status = 200, headers = {}, text = '' } = answer(String(url));
    return { status, headers, body: Buffer.from(text) };
  });
beforeEach(() => jest.resetAllMocks());

test('a version that is newer than this release gets the sums that are published beside it', async () => {
  serve((url) =>
    url.startsWith('https://dl.k8s.io/')
      ? { status: 302, headers: { location: url.replace('dl.k8s.io', 'cdn.test') } }
      : { text: url.endsWith('.txt') ? 'v1.99.2\n' : SUM },
  );
  const version = await resolver.version({ cloud: 'linode', cluster: 'demo' }, '1.99');
  const { downloads } = await resolver.complete(pinsOf(version));
  expect(downloads['1.99.2'].kubelet).toEqual({
    url: 'https://dl.k8s.io/release/v1.99.2/bin/linux/amd64/kubelet',
    sha256: SUM,
  });
});

test('what is pinned stays, and a version that no node can have goes', async () => {
  const containerd = { url: 'https://mirror.test/containerd.tgz', sha256: SUM };
  const { downloads } = await resolver.complete(
    pinsOf('1.35.1', { '1.35.1': { containerd }, '1.33.4': { containerd } }),
  );
  expect(downloads).toEqual({ '1.35.1': expect.objectContaining({ containerd }) });
  expect(send).not.toHaveBeenCalled();
});

test.each([
  [{ status: 404 }, 'HTTP 404'],
  [{ text: '<html>Sign in</html>' }, 'it holds something else'],
])('a sum that cannot be read is left out with a warning: %j', async (answer, cause) => {
  serve(() => answer);
  const { downloads } = await resolver.complete(pinsOf('1.99.0'));
  expect(Object.keys(downloads['1.99.0'])).toEqual(['containerd', 'runc', 'cni']);
  expect(say).toHaveBeenCalledWith(expect.stringMatching(`kubelet 1.99.0 is not pinned.*${cause}`));
});

test.each([
  [{ url: 'https://mirror.test/a b', sha256: SUM }, 'url'],
  [{ url: 'http://mirror.test/a', sha256: SUM }, 'url'],
  [{ url: 'https://mirror.test/a', sha256: 'abc' }, 'sha256'],
])('the lock file refuses %j', (runc, key) => {
  const path = join(folderWith(), 'lock.json');
  writeLock(path, { version: 1, clusters: { demo: pinsOf('1.35.1', { '1.35.1': { runc } }) } });
  expect(() => readLock(path)).toThrow(`runc.${key}`);
});
