import { CHECK_DEFAULTS } from '../../../lib/contracts/check';
import { untilItPasses } from '../../../lib/runtime/probes/passes';
import { seeded } from '../../support/canary-simulation';
import { outcomeOf, useFakeClock } from '../../support/kube';

jest.mock('@kubernetes/client-node/dist/exec.js', () => ({}));
jest.mock('@kubernetes/client-node/dist/portforward.js', () => ({}));
const { checkOf } = require('../../../lib/runtime/probes/health-check');

useFakeClock();
const check = (more = {}) => checkOf({ name: 'web', check: { ...CHECK_DEFAULTS, http: { port: 80 }, ...more } });
const run = async (fails, more = {}, options = {}) => {
  let count = 0;
  const attempt = async () => (fails(count++) ? 'status 500' : undefined);
  return (await outcomeOf(untilItPasses('The check', check(more), attempt, String, options))).error;
};

async function passesOf(share, more = {}) {
  const random = seeded(7);
  let passed = 0;
  for (let round = 0; round < 100; round++) if (!(await run(() => random() < share, more))) passed++;
  return passed;
}

test('a server that fails a fifth of requests never passes, and one that fails 1% always does', async () => {
  expect([await passesOf(0.2), await passesOf(0.01)]).toEqual([0, 100]);
});

test('control: with no samples and no budget, the same server always passes by luck', async () => {
  expect(await passesOf(0.2, { samples: 0, failures: 1000 })).toBe(100);
});

test('failures before the first pass are waited out, unless they show that the server is broken', async () => {
  expect(await run((count) => count < 50)).toBeUndefined();
  expect(await run((count) => count < 50, {}, { isBroken: () => true })).toBe(
    'The check failed 6 of 6 attempts, and may fail 5: status 500.',
  );
});

test('a check that keeps relapsing fails long before its timeout', async () => {
  expect(await run((count) => count % 2)).toBe('The check failed 6 of 12 attempts, and may fail 5: status 500.');
});
