import { join } from 'node:path';
import { review } from '../../../lib/review';
import { parsePlan } from '../../../lib/review/plan';
import { flat, site } from './pair';

const CHART = join(__dirname, 'fixtures', 'note');
/** Nothing listens here, so to a provider the API server is away. */
const OUTAGE = { HTTPS_PROXY: 'http://127.0.0.1:1' };
/** With no post-renderer a release is not recovered, as a plain helm_release is not. */
const PLAIN = { rollout: { restartOn: 'none', skipDefaults: 'all', gate: false } };

const note = (values, props = {}) => ({ charts: { note: { chart: CHART, values, atomic: false, ...props } } });
const textIn = async ({ space }) => (await space.get('configmap', 'note')).data.text;
const failure = async (app, args = []) => {
  const { code, output } = await app.tryApply(args);
  expect(code).toBe(1);
  return flat(output);
};

/** Installs a release, and then saves a plan of a change while the API server is away. */
async function planInOutage(props = {}) {
  const app = await site('outage');
  await app.deploy(note({ text: 'one' }, props));
  await app.synth(note({ text: 'two' }, props));
  const { changes } = review(parsePlan(JSON.stringify(await app.plan([], OUTAGE)), 'plan'));
  expect(changes.find(({ address }) => address === 'helm_release.note')).toMatchObject({
    action: 'create',
    verdict: 'unknown',
    cause: expect.stringContaining('may still be installed'),
  });
  return app;
}

test('a release that the provider drops in an outage is upgraded in place', async () => {
  const app = await planInOutage();
  const { uid } = (await app.space.get('configmap', 'note')).metadata;
  await app.apply(['plan.bin']);
  expect(await app.space.get('configmap', 'note')).toMatchObject({ metadata: { uid }, data: { text: 'two' } });
  expect(await app.changes()).toEqual([]);
});

test('control: with no recovery it is lost to the state', async () => {
  const app = await planInOutage(PLAIN);
  expect(await failure(app, ['plan.bin'])).toContain('cannot re-use a name');
  expect(await app.run(['state', 'list'])).not.toContain('helm_release.note');
});

test('a first install that failed is mended by the next apply', async () => {
  const app = await site('first');
  await app.synth(note({ text: 'one', broken: true }));
  expect(await failure(app)).toContain('Not_A_Name');
  await app.deploy(note({ text: 'two' }));
  expect(await textIn(app)).toBe('two');
});

test("a release that is Helm's or another stack's is left alone until it is adopted", async () => {
  const app = await site('taken');
  await app.helm('install', 'note', CHART, '--set', 'text=theirs');
  await app.synth(note({ text: 'ours' }));
  for (let attempt = 0; attempt < 2; attempt++) expect(await failure(app)).toContain('something other than evenkeel');
  expect(await textIn(app)).toBe('theirs');

  await app.deploy(note({ text: 'ours' }, { adopt: true }));
  await app.synth(note({ text: 'ours' }));
  expect(await app.changes()).not.toContain('update helm_release.note');

  const rival = await site('rival');
  await rival.synth(note({ text: 'rival' }, { namespace: app.space.name }));
  expect(await failure(rival)).toContain('by another stack');
  expect(await textIn(app)).toBe('ours');
});
