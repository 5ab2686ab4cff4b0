import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { join } from 'node:path';
import { AWS_VARIABLE } from '../../../lib/contracts/eks';
import { connect } from '../../../lib/runtime/aws/eks';
import { config } from './fake-aws';

const MINUTE = 60_000;

function signedAt(token) {
  const { searchParams } = new URL(Buffer.from(token.split('.')[1], 'base64url').toString());
  return Date.parse(searchParams.get('X-Amz-Date').replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));
}

afterEach(() => void jest.useRealTimers());

test('a step that runs for an hour never sends a token that is past its 15 minutes', async () => {
  const server = http.createServer(({ headers }, response) => response.end(headers.authorization));
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate', 'setTimeout', 'clearTimeout', 'queueMicrotask'] });
  const kube = await connect(config, { name: 'prod', endpoint: `http://127.0.0.1:${(server.address() as any).port}` });

  const ages = [];
  for (let minutes = 0; minutes < 60; minutes += 2) {
    await jest.advanceTimersByTimeAsync(2 * MINUTE);
    ages.push(Date.now() - signedAt(await kube.text('/version')));
  }
  server.close().closeAllConnections();
  expect(Math.max(...ages)).toBeLessThan(15 * MINUTE);
});

test("the providers' plugin has its token renewed well before EKS would refuse it", () => {
  const program = join(__dirname, '../../../dist/bundles/eks-token.cjs');
  const settings = { region: 'us-east-1', access_key: 'id', secret_key: 'secret' };
  const env = { [AWS_VARIABLE]: JSON.stringify(settings), AWS_EC2_METADATA_DISABLED: 'true' };
  const { status } = JSON.parse(execFileSync(process.execPath, [program, 'prod'], { env, encoding: 'utf8' }));
  const life = Date.parse(status.expirationTimestamp) - signedAt(status.token);
  expect(life).toBeGreaterThan(0);
  expect(life).toBeLessThan(14 * MINUTE);
});
