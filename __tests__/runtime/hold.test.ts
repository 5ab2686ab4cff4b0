import { execFile } from 'node:child_process';
import { once } from 'node:events';
import http from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { STEP_VARIABLES } from '../../lib/contracts/step';

const asked = [];
const emptyCluster = http.createServer(({ url }, response) => {
  asked.push(url);
  response.writeHead(url.includes('?') ? 200 : 404).end('{ "items": [], "metadata": {} }');
});
beforeAll(() => once(emptyCluster.listen(0, '127.0.0.1'), 'listening'));
afterAll(() => emptyCluster.close());

const web = { name: 'web', namespace: 'shop' };

describe.each([
  ['hold', web],
  ['release-hold', { release: web, settings: {} }],
])('the step %s', (step, goal) => {
  test.each([
    ['web', false],
    ['all', false],
    ['api', true],
  ])('with the gates of %s skipped, looks for pods to hold: %s', async (skipped, looks) => {
    asked.length = 0;
    const kube = { host: `http://127.0.0.1:${(emptyCluster.address() as any).port}` };
    const env = {
      [STEP_VARIABLES.record]: JSON.stringify({ goal }),
      [STEP_VARIABLES.secrets]: JSON.stringify({ kube }),
      EVENKEEL_SKIP_GATES: skipped,
    };
    await promisify(execFile)(process.execPath, [join(__dirname, '../../dist/bundles', `${step}.cjs`)], { env });
    expect(asked.length > 0).toBe(looks);
  });
});
