// What newer daemons answer, which the lab's does not.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import http from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CHECK_DEFAULTS } from '../../../lib/contracts/check';
import { DockerHost } from '../../../lib/runtime/docker/host';
import { provision } from '../../../lib/runtime/docker/provision';
import { Slot } from '../../../lib/runtime/docker/slot';

const folder = mkdtempSync(join(tmpdir(), 'evenkeel-'));
const daemon = http.createServer(({ url }, response) => {
  const lines = [{ status: 'Pulling fs layer' }, { errorDetail: { message: 'no space left on device' } }];
  const pull = lines.map((line) => `${JSON.stringify(line)}\r\n`).join('');
  response.end(url.startsWith('/images/create') ? pull : url.startsWith('/networks') ? '[]' : '{}');
});
const host = new DockerHost('east', { url: `unix://${folder}/socket` });

beforeAll(async () => {
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  await once(daemon.listen(join(folder, 'socket')), 'listening');
});
afterAll(() => {
  jest.restoreAllMocks();
  host.close();
  daemon.close();
  rmSync(folder, { recursive: true });
});

const wanted = { host: 'east', name: 'web', definition: { image: 'web:1', restart: 'no' } };

test('a pull that fails midway stops the rollout, although an older image of that tag is there', async () => {
  await expect(
    provision([new Slot(host, wanted)], { pull: 'always' } as any, { values: [], files: [], registries: {} }),
  ).rejects.toThrow('Host east could not pull web:1: no space left on device.');
});

test.each([
  [['0.0.0.0', '::'], '127.0.0.1 port 8000'],
  [['::', '0.0.0.0'], '127.0.0.1 port 8001'],
  [['::'], '::1 port 8000'],
  [['10.0.0.5'], '10.0.0.5 port 8000'],
])('a port published on %j is checked at %s', async (addresses, place) => {
  const dial = (address, port) => {
    throw new Error(`${address} port ${port}`);
  };
  const slot = new Slot({ ssh: { dial } } as any, {
    ...wanted,
    healthCheck: { ...CHECK_DEFAULTS, http: { port: 80 } },
  });
  const bindings = addresses.map((HostIp, index) => ({ HostIp, HostPort: String(8000 + index) }));
  const container: any = {
    State: { Status: 'running' },
    Config: { Labels: {} },
    HostConfig: {},
    NetworkSettings: { Networks: {}, Ports: { '80/tcp': bindings } },
  };
  expect(await slot.faultOf(container)).toBe(`GET / on port 80: ${place}`);
});
